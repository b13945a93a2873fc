import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { range } from 'es-toolkit';
import type Tinypool from 'tinypool';
import { itemAt } from '../../src/engine/core/arrays';
import { hashOf } from '../../src/engine/core/hash';
import { openBundledPool } from '../bundled-pool';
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

/** The runs of one batch that have been played so far, by number. */
class Shelf {
  private readonly file: string;
  private readonly trials: Map<number, Trial>;

  constructor(
    source: string,
    readonly batch: Batch,
  ) {
    this.file = `${STORE}/${hashOf([source, batch])}.jsonl`;
    const lines = existsSync(this.file) ? readFileSync(this.file, 'utf8').split('\n').slice(0, -1) : [];
    this.trials = new Map(lines.map((line) => JSON.parse(line) as [number, Trial]));
  }

  has(number: number): boolean {
    return this.trials.has(number);
  }

  add(number: number, trial: Trial): void {
    appendFileSync(this.file, `${JSON.stringify([number, trial])}\n`);
    this.trials.set(number, trial);
  }

  first(count: number): Trial[] {
    return range(count).flatMap((number) => this.trials.get(number) ?? []);
  }
}

export async function openLab(cores: number): Promise<Lab> {
  return new Lab(await openBundledPool('scripts/pour-lab/trial.ts', STORE, cores));
}

/** Plays batches of runs on several cores. Runs are kept until the rules or bots change, so work can be resumed. */
export class Lab {
  private readonly source = sourceHash();

  constructor(private readonly pool: Tinypool) {}

  /**
   * The runs of each batch. One process plays the same number of every batch in turn, because runs on one seed
   * try many of the same pours, and it remembers those.
   */
  async play(batches: readonly Batch[], runs: number): Promise<Trial[][]> {
    const shelves = batches.map((batch) => new Shelf(this.source, batch));
    const playMissing = async (number: number): Promise<void> => {
      const lacking = shelves.filter((shelf) => !shelf.has(number));
      if (lacking.length === 0) return;
      const trials = (await this.pool.run({ batches: lacking.map(({ batch }) => batch), number })) as Trial[];
      for (const [index, shelf] of lacking.entries()) shelf.add(number, itemAt(trials, index));
    };
    console.error(`${runs} runs of each of ${JSON.stringify(batches)}`);
    await Promise.all(range(runs).map(playMissing));
    return shelves.map((shelf) => shelf.first(runs));
  }

  async playOne(batch: Batch, runs: number): Promise<Trial[]> {
    return itemAt(await this.play([batch], runs), 0);
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
