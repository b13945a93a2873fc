/*
 * Where tuning starts, and what it falls back on for whatever the games say little about: the rules of thumb
 * of any chess primer, in round centipawns. Each entry is the middlegame and then the ending.
 */

import { itemAt, range } from '../../src/engine/core/arrays.ts';
import type { Weights } from '../../src/games/royal-showdown/bots/evaluation/tally.ts';

type Table = Weights[string];
/** Files count from the edge, and `centre` from -3 in a corner to 3 in the middle. */
type BySquare = (square: { file: number; rank: number; centre: number }) => number;

function table(middlegame: readonly number[], ending = middlegame.map(() => 0)): Table {
  return { middlegame, ending };
}

function single(middlegame: number, ending: number): Table {
  return table([middlegame], [ending]);
}

function squares(middlegame: BySquare, ending: BySquare): Table {
  const cells = range(32).map((cell) => {
    const [file, rank] = [cell % 4, cell >> 2];
    return { file, rank, centre: file + Math.min(rank, 7 - rank) - 3 };
  });
  return table(cells.map(middlegame), cells.map(ending));
}

/** Each further square is worth less than the last. */
function mobility(length: number, usual: number, middlegame: number, ending: number): Table {
  const gains = range(length).map((free) => Math.sqrt(free + 0.5) - Math.sqrt(usual));
  const scaled = (weight: number): number[] => gains.map((gain) => Math.round(weight * gain));
  return table(scaled(middlegame), scaled(ending));
}

export const FIRST_GUESS: Weights = {
  material: table([80, 330, 350, 460, 980], [110, 330, 360, 590, 1080]),
  tempo: single(15, 10),

  pawnSquare: squares(
    ({ file, rank }) =>
      file * file * itemAt([0, -1, 0, 2, 2, 2, 1, 0], rank) + itemAt([0, 0, 0, 0, 4, 15, 30, 30], rank),
    ({ rank }) => itemAt([0, 0, -3, 0, 8, 25, 40, 40], rank),
  ),
  knightSquare: squares(
    ({ centre, rank }) => 6 * (centre - 1) + itemAt([-5, 0, 0, 4, 10, 12, 0, -25], rank),
    ({ centre }) => 7 * (centre - 1),
  ),
  bishopSquare: squares(
    ({ centre, file, rank }) => centre + (rank === 0 ? -10 : 0) + (file === rank ? 8 : 0),
    ({ centre }) => 3 * centre,
  ),
  rookSquare: squares(
    ({ file, rank }) => 4 * file - 6 + itemAt([0, -10, -8, -6, 2, 10, 18, 15], rank),
    ({ rank }) => itemAt([-5, -6, -4, 2, 8, 8, 14, 10], rank),
  ),
  queenSquare: squares(
    ({ rank }) => itemAt([0, 4, 0, -3, -5, -5, -10, -5], rank),
    ({ centre, rank }) => 6 * centre + 3 * (rank - 3),
  ),
  kingSquare: squares(
    ({ file, rank }) => itemAt([20, 30, 0, -15], file) - 12 * Math.min(rank, 4),
    ({ centre, rank }) => 10 * centre + itemAt([-10, 0, 0, 0, 8, 15, 10, 0], rank),
  ),

  knightMobility: mobility(9, 5.5, 22, 30),
  bishopMobility: mobility(14, 6.5, 22, 34),
  rookMobility: mobility(15, 7, 14, 36),
  queenMobility: mobility(28, 12, 12, 32),
  bishopPair: single(25, 55),
  bishopPawns: single(-3, -6),
  knightPawns: single(2, 4),
  rookPawns: single(-2, -2),
  knightOutpost: single(25, 18),
  bishopOutpost: single(20, 8),
  minorBehindPawn: single(6, 8),
  rookOpenFile: single(30, 10),
  rookHalfOpenFile: single(12, 8),

  doubled: single(-8, -20),
  isolated: single(-5, -10),
  backward: single(-4, -8),
  exposed: single(-10, -6),
  supported: table([0, 0, 10, 10, 14, 28, 50, 50], [0, 0, 8, 8, 12, 30, 45, 45]),
  abreast: table([0, 2, 5, 9, 18, 35, 50, 50], [0, 0, 2, 6, 20, 45, 70, 70]),
  passer: table([0, -3, -5, -3, 15, 35, 70, 70], [0, 8, 12, 18, 28, 40, 70, 70]),
  passerBlocked: table([0, 0, -2, -5, -6, -8, -20, -20], [0, 0, -3, -8, -15, -30, -50, -50]),
  passerFree: table([0, 0, 0, 2, 6, 15, 25, 25], [0, 0, 2, 10, 25, 50, 80, 80]),
  passerOwnKing: table([0, 0, 0, 0, 0, 0, 0, 0], [0, 0, -2, -7, -11, -13, -13, -13]),
  passerEnemyKing: table([0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 8, 16, 26, 32, 32]),
  passerUnstoppable: single(0, 400),

  shelterAhead: table([-25, 18, 8, -6, -8, -8, -8, -8]),
  shelterBeside: table([-14, 10, 5, -2, -4, -4, -4, -4]),
  storm: table([-6, 0, -22, -10, -2, 2, 3, 3]),
  kingRingAttack: table([0, 7, 6, 7, 6]),
  kingAttackers: table([0, 0, 14, 45, 80], [0, 0, 5, 15, 25]),
  kingWeakSquares: table([0, 8, 22, 45, 70, 95], [0, 0, 3, 6, 10, 10]),
  kingOpenLines: single(3, 1),
  safeCheck: table([0, 45, 18, 50, 25], [0, 5, 12, 10, 20]),

  pawnThreat: table([0, 45, 45, 50, 40], [0, 25, 30, 20, 15]),
  minorThreat: table([4, 18, 22, 40, 35], [12, 20, 25, 20, 15]),
  rookThreat: table([0, 14, 14, 0, 40], [16, 18, 20, 0, 15]),
  hanging: table([6, 15, 15, 15, 8], [25, 16, 16, 10, 5]),
};
