/* Teaches Royal Showdown's evaluation by self-play: each round plays games, and fits the weights to them. */

import { readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { format, resolveConfig } from 'prettier';
import { wholeNumber } from '../../src/cli/arguments.ts';
import { range } from '../../src/engine/core/arrays.ts';
import { Rng } from '../../src/engine/core/rng.ts';
import type { Weights } from '../../src/games/royal-showdown/bots/evaluation/tally.ts';
import { Engine } from '../../src/games/royal-showdown/bots/search/engine.ts';
import { FIRST_GUESS } from './first-guess.ts';
import { fit, meanSquaredError } from './fit.ts';
import { samplesOf } from './samples.ts';
import type { Sample } from './samples.ts';
import { playGame } from './self-play.ts';
import { valuesOf, weightsOf } from './values.ts';

const WEIGHTS_FILE = 'src/games/royal-showdown/bots/evaluation/weights.json';
const TABLE_BITS = 16;

interface Options {
  readonly rounds: number;
  readonly games: number;
  readonly nodes: number;
  readonly memory: number;
  readonly seed: string;
  readonly file: string;
  readonly fresh?: boolean;
}

const options = new Command('npm run tune:chess --')
  .description('Tunes the chess evaluation by self-play, and rewrites its weights after each round.')
  .option('--fresh', 'start from the first guess, and not from the weights as they are')
  .option('--rounds <count>', 'how many times to play and fit', wholeNumber(1, 1000), 5)
  .option('--games <count>', 'games in a round', wholeNumber(1, 100_000), 600)
  .option('--nodes <count>', 'positions searched for each move', wholeNumber(100, 10_000_000), 800)
  .option('--memory <rounds>', 'how many of the latest rounds are fitted', wholeNumber(1, 1000), 10)
  .option('--seed <text>', 'the same seed plays the same games', 'tuning')
  .option('--file <path>', 'where the weights are kept', WEIGHTS_FILE)
  .parse()
  .opts<Options>();

async function save(weights: Weights): Promise<void> {
  const style = await resolveConfig(WEIGHTS_FILE);
  writeFileSync(options.file, await format(JSON.stringify(weights), { ...style, parser: 'json' }));
}

const rng = Rng.from(options.seed, 'tuning');
const rounds: Sample[][] = [];
let weights = options.fresh ? FIRST_GUESS : (JSON.parse(readFileSync(options.file, 'utf8')) as Weights);

for (let round = 1; round <= options.rounds; round++) {
  const engine = new Engine({ weights, tableBits: TABLE_BITS });
  const latest = range(options.games).flatMap(() => samplesOf(playGame(engine, options.nodes, rng)));
  const error = meanSquaredError(latest, valuesOf(weights));
  rounds.push(latest);
  if (rounds.length > options.memory) rounds.shift();

  const samples = rounds.flat();
  weights = weightsOf(fit(samples, valuesOf(weights), rng));
  await save(weights);
  console.log(
    `Round ${round}: error ${error.toFixed(5)} on its new games; fitted ${samples.length} positions.`,
  );
}
