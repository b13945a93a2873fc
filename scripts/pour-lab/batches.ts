import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import Tinypool from 'tinypool';
import { range } from '../../src/engine/core/arrays';
import { hashOf } from '../../src/engine/core/hash';
import type { Batch, Trial } from './trial';

const STORE = 'build/pour-lab';
const SOURCES = ['src/games/pour-decisions/rules', 'src/games/pour-decisions/bots'];

function sourceHash(): string {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`),
  );
  const code = files.filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts')).sort();
  return hashOf([...code, 'scripts/pour-lab/trial.ts'].map((file) => readFileSync(file, 'utf8')));
}

/** Plays batches of runs on several cores. Runs are kept until the rules or bots change, so work can be resumed. */
export class Lab {
  private readonly pool: Tinypool;
  private readonly source = sourceHash();

  constructor(cores: number) {
    mkdirSync(STORE, { recursive: true });
    this.pool = new Tinypool({
      filename: new URL('trial.ts', import.meta.url).href,
      runtime: 'child_process',
      execArgv: ['--import', 'tsx'],
      minThreads: cores,
      maxThreads: cores,
    });
  }

  async play(batch: Batch, runs: number): Promise<Trial[]> {
    const file = `${STORE}/${hashOf([this.source, batch])}.jsonl`;
    const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
    const known = new Map(lines.map((line) => JSON.parse(line) as [number, Trial]));
    const playOne = async (number: number): Promise<Trial> => {
      const trial = (await this.pool.run({ batch, number })) as Trial;
      appendFileSync(file, `${JSON.stringify([number, trial])}\n`);
      return trial;
    };
    console.error(`${runs} runs of ${JSON.stringify(batch)}`);
    return Promise.all(range(runs).map(async (number) => known.get(number) ?? playOne(number)));
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
