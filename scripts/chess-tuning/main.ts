/* Teaches Royal Showdown's evaluation: `play` adds games against itself to a file, and `fit` learns from them. */

import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { format, resolveConfig } from 'prettier';
import { wholeNumber } from '../../src/cli/arguments.ts';
import { Rng } from '../../src/engine/core/rng.ts';
import type { Weights } from '../../src/games/royal-showdown/bots/evaluation/tally.ts';
import { Engine } from '../../src/games/royal-showdown/bots/search/engine.ts';
import { FIRST_GUESS } from './first-guess.ts';
import { fit, meanSquaredError } from './fit.ts';
import { samplesOf } from './samples.ts';
import { playGame } from './self-play.ts';
import type { PlayedGame } from './self-play.ts';
import { Tracer } from './trace.ts';
import { valuesOf, weightsOf } from './values.ts';

const WEIGHTS_FILE = 'src/games/royal-showdown/bots/evaluation/weights.json';
const TABLE_BITS = 14;
/** One game in this many is kept out of the fit, to show whether it has learnt chess or only its games. */
const HELD_OUT = 16;

interface Options {
  readonly store: string;
  readonly weights: string;
  readonly fresh?: boolean;
}

const program = new Command('npm run tune:chess --')
  .description('Tunes the chess evaluation by self-play.')
  .option('--store <file>', 'where the games are kept', 'build/chess-games.jsonl')
  .option('--weights <file>', 'where the weights are kept', WEIGHTS_FILE)
  .option('--fresh', 'start from the first guess, and not from the weights as they are');

function startingWeights({ weights, fresh }: Options): Weights {
  return fresh ? FIRST_GUESS : (JSON.parse(readFileSync(weights, 'utf8')) as Weights);
}

function storedLines(store: string): string[] {
  return existsSync(store) ? readFileSync(store, 'utf8').split('\n').slice(0, -1) : [];
}

function play({ games, nodes }: { games: number; nodes: number }): void {
  const options = program.opts<Options>();
  const engine = new Engine({ weights: startingWeights(options), tableBits: TABLE_BITS });
  // Seeded by the games so far, so that a second run plays new ones.
  const rng = Rng.from(String(storedLines(options.store).length), 'tuning');
  mkdirSync(dirname(options.store), { recursive: true });
  for (let game = 0; game < games; game++) {
    appendFileSync(options.store, `${JSON.stringify(playGame(engine, nodes, rng))}\n`);
  }
}

async function learn({ steps }: { steps: number }): Promise<void> {
  const options = program.opts<Options>();
  const lines = storedLines(options.store);
  if (lines.length < HELD_OUT) program.error(`${options.store} has too few games. Run "play" first.`);
  const start = startingWeights(options);
  const tracer = new Tracer(start);
  const games = lines.map((line) => samplesOf(JSON.parse(line) as PlayedGame, tracer));
  const lessons = games.filter((_, index) => index % HELD_OUT > 0).flat();
  const exam = games.filter((_, index) => index % HELD_OUT === 0).flat();

  const weights = weightsOf(fit(lessons, valuesOf(start), steps, Rng.from('fit', 'tuning')));
  const style = await resolveConfig(WEIGHTS_FILE);
  writeFileSync(options.weights, await format(JSON.stringify(weights), { ...style, parser: 'json' }));
  const [before, after] = [start, weights].map((each) => meanSquaredError(exam, valuesOf(each)).toFixed(6));
  console.log(`Fitted ${lessons.length} positions of ${games.length} games.`);
  console.log(`The error on the games held out went from ${before} to ${after}.`);
}

program
  .command('play')
  .description('add games to the store')
  .option('--games <count>', 'how many', wholeNumber(1, 10_000_000), 4000)
  .option(
    '--nodes <count>',
    'no deeper search of a move begins after about this many',
    wholeNumber(100, 10_000_000),
    400,
  )
  .action(play);
program
  .command('fit')
  .description('fit the weights to all the games in the store, and rewrite them')
  .option('--steps <count>', 'steps of gradient descent', wholeNumber(2, 1_000_000), 1500)
  .action(learn);
await program.parseAsync();
