import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import { parseEdition } from '../engine/core/editions';
import { fieldsFrom, parseSeed } from '../engine/core/setup';
import type { Choice } from '../engine/core/setup';
import { planRuns, summarise } from '../engine/core/simulation';
import type { Spread, Summary } from '../engine/core/simulation';
import { GAME_IDS, gameNamed, wholeNumber } from './arguments';
import { playOnCores, SIM_WORKER_COMMAND, workForParent } from './sim-pool';

const BAR_WIDTH = 30;

interface SimOptions {
  readonly bot: string;
  readonly runs: number;
  readonly seed: string;
  readonly set?: readonly Choice[];
  readonly edition?: string;
  readonly save?: string;
  readonly cores: number;
  readonly json?: boolean;
}

function addChoice(text: string, earlier: readonly Choice[] = []): Choice[] {
  const split = text.indexOf('=');
  if (split < 1) throw new InvalidArgumentError('It must be KEY=VALUE.');
  return [...earlier, [text.slice(0, split), text.slice(split + 1)]];
}

function showProgress(done: number, runs: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '█'.repeat(Math.floor((done / runs) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  process.stderr.write(done < runs ? `\r${bar} ${done}/${runs}` : '\r\u001b[K');
}

function percent(rate: number): string {
  return `${(rate * 100).toFixed(1)}%`;
}

function describeSpread({ p10, median, p90 }: Spread): string {
  const rounded = (value: number): number => Number(value.toFixed(2));
  return `median ${rounded(median)} (p10 ${rounded(p10)}, p90 ${rounded(p90)})`;
}

function describe({ runs, winRate, winRateBySeat, progress, measures, hash }: Summary): string {
  const rows = new Map([['runs', String(runs)]]);
  if (winRate !== null) rows.set('win rate', percent(winRate));
  if (winRateBySeat) rows.set('by seat', winRateBySeat.map(percent).join(', '));
  for (const [name, spread] of Object.entries({ progress, ...measures }))
    rows.set(name, describeSpread(spread));
  rows.set('hash', hash);
  return Array.from(rows, ([name, value]) => `${name.padEnd(15)} ${value}`).join('\n');
}

async function simulate(gameId: string, options: SimOptions): Promise<void> {
  const { runs, cores, save } = options;
  const game = gameNamed(gameId);
  const plan = planRuns(game, {
    edition: options.edition === undefined ? undefined : parseEdition(game.rules, options.edition),
    bots: options.bot.split(',').map((name) => name.trim()),
    seed: parseSeed(options.seed),
    fields: fieldsFrom(options.set ?? []),
  });
  if (save) await mkdir(save, { recursive: true });
  const outcomes = await playOnCores({ gameId, plan, save }, runs, cores, (done) => showProgress(done, runs));
  const summary = summarise(outcomes);
  console.log(options.json ? JSON.stringify(summary) : describe(summary));
}

export function addSimCommand(program: Command): void {
  program
    .command('sim')
    .description('let bots play real matches, with no screen')
    .argument('<game>', GAME_IDS)
    .option(
      '--bot <names>',
      'one name for every seat, or several with commas, rotated between runs',
      'greedy',
    )
    .option('--runs <count>', 'how many matches', wholeNumber(1, 10_000_000), 100)
    .option('--seed <text>', 'the same seed gives the same matches', 'sim')
    .option('--set <key=value...>', 'change a field of the setup', addChoice)
    .option('--edition <number>', 'the edition of the rules (default: the newest)')
    .option('--save <folder>', 'write a record of each run')
    .option('--cores <count>', 'how many processes', wholeNumber(1, 1024), availableParallelism())
    .option('--json', 'print one line of JSON')
    .action(simulate);
  program.command(SIM_WORKER_COMMAND, { hidden: true }).action(workForParent);
}
