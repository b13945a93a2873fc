import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { range } from 'es-toolkit';
import { format } from 'prettier';
import { wholeNumber } from '../../src/cli/arguments';
import { itemAt } from '../../src/engine/core/arrays';
import { JOURNEY } from '../../src/games/stacks/rules/content/journey';
import { openBundledPool } from '../bundled-pool';
import { rewrite } from '../rewrite';
import { levelTable, worldTable } from './report';
import type { Grade } from './report';
import type { Request } from './runs';
import { termsFor } from './terms';

const TERMS_FILE = 'src/games/stacks/rules/content/journey/terms.ts';

interface Options {
  readonly seed: string;
  readonly runs: number;
  readonly cores: number;
}

async function playLevels(
  chosen: string[],
  { seed, runs, cores }: Options,
  ignoresLimit: boolean,
): Promise<Grade[]> {
  const numbers =
    chosen.length > 0 ? chosen.map(wholeNumber(1, JOURNEY.length)) : range(1, JOURNEY.length + 1);
  const pool = await openBundledPool('scripts/journey/runs.ts', 'build/journey', cores);
  const play = (level: number, bot: string): Promise<number[]> =>
    pool.run({ level, bot, seed, runs, ignoresLimit } satisfies Request) as Promise<number[]>;
  const grades = numbers.map(async (number) => ({
    number,
    level: itemAt(JOURNEY, number - 1),
    random: await play(number, 'random'),
    greedy: await play(number, 'greedy'),
    strong: await play(number, 'strong'),
  }));
  return Promise.all(grades).finally(() => pool.destroy());
}

async function writeTerms(chosen: string[], options: Options): Promise<void> {
  const terms = JOURNEY.map((level) => level.terms);
  for (const grade of await playLevels(chosen, options, true))
    terms[grade.number - 1] = termsFor(grade.number, grade);
  const lines = terms.map((each, index) => `  [${each.map(String).join(', ')}], // ${index + 1}\n`);
  await rewrite(TERMS_FILE, (text) => text.replace(/(?<== \[\n)[^]*(?=\];)/, lines.join('')));
}

async function printGrades(chosen: string[], options: Options): Promise<void> {
  const grades = await playLevels(chosen, options, false);
  const tables = [levelTable(grades), chosen.length === 0 ? worldTable(grades) : ''];
  console.log(await format(tables.join('\n\n'), { parser: 'markdown' }));
}

const program = new Command('npm run journey --').description(
  'Grades the levels of the Journey with the bots.',
);

function command(name: string, description: string, seed: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('[levels...]', 'only these levels')
    .option('--seed <text>', 'the same seed gives the same runs', seed)
    .option('--runs <count>', 'runs of each bot on each level', wholeNumber(10, 100_000), 100)
    .option('--cores <count>', 'how many processes', wholeNumber(1, 1024), availableParallelism());
}

command('terms', 'rewrite the limits and the terms for stars', 'tuning').action(writeTerms);
command('grade', 'print each level’s win rates and alerts', 'report').action(printGrades);
await program.parseAsync();
