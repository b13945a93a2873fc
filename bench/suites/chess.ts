import { basename } from 'node:path';
import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/arguments';
import { LEVELS } from '../../src/games/royal-showdown/rules/levels';
import type { Figure, Suite } from '../benchmark';
import { disagreements } from '../chess/agreement';
import { withBuiltEngine } from '../chess/built-engine';
import type { StartEngine } from '../chess/built-engine';
import { playMatch } from '../chess/match';
import { perftCounts, perftSpeed } from '../chess/perft';
import { tacticsSolved } from '../chess/tactics';
import { UciClient } from '../chess/uci-client';

const RANDOM_POSITIONS = 100_000;
/** Below this level, a player who is a queen ahead may well give it back. */
const FIRST_RELIABLE_LEVEL = 5;

interface Options {
  readonly perft?: string;
  readonly tactics?: string;
  readonly opponent?: string;
  readonly elo: number;
  readonly ladder?: number[] | true;
  readonly games: number;
}

function optionsFrom(args: readonly string[]): Options {
  const level = wholeNumber(2, LEVELS.length);
  return new Command('npm run bench -- chess')
    .description('With no options, times perft and compares the legal moves with chess.js.')
    .option('--perft <file>', 'do that, and check the counts in an EPD file')
    .option('--tactics <file>', 'solve the positions in an EPD file')
    .option('--opponent <command>', 'play level 8 against a UCI engine')
    .option('--elo <rating>', 'the UCI_Elo that the opponent is limited to', wholeNumber(1, 4000), 2300)
    .option(
      '--ladder [levels]',
      'play each level, or those listed as in 2,3, against the one below',
      (list) => list.split(',').map(level),
    )
    .option('--games <count>', 'games in each match', wholeNumber(2, 100_000), 200)
    .parse(args, { from: 'user' })
    .opts<Options>();
}

function agreement(): Figure {
  const faults = disagreements(RANDOM_POSITIONS);
  for (const fen of faults) console.error(`The legal moves differ in ${fen}`);
  return {
    name: 'positions with the same legal moves as chess.js',
    value: RANDOM_POSITIONS - faults.length,
    unit: 'positions',
    baseline: { name: 'from random games', value: RANDOM_POSITIONS },
    target: 'all',
  };
}

async function challenge(player: UciClient, command: string, { elo, games }: Options): Promise<Figure> {
  const opponent = await UciClient.start(command);
  try {
    await opponent.setOption('UCI_LimitStrength', 'true');
    await opponent.setOption('UCI_Elo', elo);
    const name = `level ${LEVELS.length} against ${basename(command)} at UCI_Elo ${elo}`;
    return await playMatch({ name, player, opponent, games, adjudicates: true, target: 'at least 50 %' });
  } finally {
    opponent.close();
  }
}

async function climb(start: StartEngine, levels: readonly number[], games: number): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const level of levels) {
    const [player, opponent] = [await start(), await start()];
    await player.setOption('Level', level);
    await opponent.setOption('Level', level - 1);
    const name = `level ${level} against level ${level - 1}`;
    const adjudicates = level > FIRST_RELIABLE_LEVEL;
    figures.push(await playMatch({ name, player, opponent, games, adjudicates, target: 'at least 60 %' }));
  }
  return figures;
}

export const run: Suite = (args) => {
  const options = optionsFrom(args);
  const { perft, tactics, opponent, ladder, games } = options;
  const levels = ladder === true ? LEVELS.map((_, index) => index + 1).slice(1) : (ladder ?? []);
  return withBuiltEngine(async (start) => {
    const engine = await start();
    const figures: Figure[] = [];
    if (perft || !(tactics || opponent || ladder)) figures.push(...(await perftSpeed(engine)), agreement());
    if (perft) figures.push(await perftCounts(engine, perft));
    if (tactics) figures.push(await tacticsSolved(engine, tactics));
    if (opponent) figures.push(await challenge(engine, opponent, options));
    return [...figures, ...(await climb(start, levels, games))];
  });
};
