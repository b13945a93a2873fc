/*
 * Where tuning starts, and what it falls back on for whatever the games say little about: the rules of thumb
 * of any chess primer, in round centipawns. Each entry is the middlegame and then the ending. A term that is
 * not here starts from 0.
 */

import { range } from 'es-toolkit';
import { itemAt } from '../../src/engine/core/arrays.ts';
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

function eitherTurn(middlegame: readonly number[], ending: readonly number[]): Table {
  return table([...middlegame, ...middlegame], [...ending, ...ending]);
}

function squares(middlegame: BySquare, ending: BySquare, files = 8): Table {
  const cells = range(8 * files).map((cell) => {
    const [file, rank] = [Math.min(cell % files, 7 - (cell % files)), Math.floor(cell / files)];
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
    4,
  ),

  knightMobility: mobility(9, 5.5, 22, 30),
  bishopMobility: mobility(14, 6.5, 22, 34),
  rookMobility: mobility(15, 7, 14, 36),
  queenMobility: mobility(28, 12, 12, 32),
  pair: table([0, 0, 25, 0, 0], [0, 0, 55, 0, 0]),
  withPawns: table([0, 2, 0, -2, 0], [0, 4, 0, -2, 0]),
  bishopPawns: table(
    range(9).map((pawns) => -3 * pawns),
    range(9).map((pawns) => -6 * pawns),
  ),
  outpost: table([0, 25, 20, 0, 0], [0, 18, 8, 0, 0]),
  minorBehindPawn: single(6, 8),
  rookOpenFile: single(30, 10),
  rookHalfOpenFile: single(12, 8),

  doubled: single(-8, -20),
  isolated: table([-5, -5, -5, -5], [-10, -10, -10, -10]),
  backward: single(-4, -8),
  exposed: single(-10, -6),
  supported: table([0, 0, 10, 10, 14, 28, 50, 50], [0, 0, 8, 8, 12, 30, 45, 45]),
  abreast: table([0, 2, 5, 9, 18, 35, 50, 50], [0, 0, 2, 6, 20, 45, 70, 70]),
  passer: table([0, -3, -5, -3, 15, 35, 70, 70], [0, 8, 12, 18, 28, 40, 70, 70]),
  passerBlocked: table([0, 0, -2, -5, -6, -8, -20, -20], [0, 0, -3, -8, -15, -30, -50, -50]),
  passerFree: table([0, 0, 0, 2, 6, 15, 25, 25], [0, 0, 2, 10, 25, 50, 80, 80]),
  passerClearRun: table([0, 0, 0, 2, 10, 20, 25, 25], [0, 0, 5, 20, 45, 80, 120, 120]),
  passerOwnKing: table([0, 0, 0, 0, 0, 0, 0, 0], [0, 0, -2, -7, -11, -13, -13, -13]),
  passerEnemyKing: table([0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 8, 16, 26, 32, 32]),
  passerUnstoppable: single(0, 400),

  shelterAhead: table([-25, 18, 8, -6, -8, -8, -8, -8]),
  shelterBeside: table([-14, 10, 5, -2, -4, -4, -4, -4]),
  storm: table([-6, 0, -22, -10, -2, 2, 3, 3]),

  pawnThreat: eitherTurn([0, 45, 45, 50, 40], [0, 25, 30, 20, 15]),
  minorThreat: eitherTurn([4, 18, 22, 40, 35], [12, 20, 25, 20, 15]),
  rookThreat: eitherTurn([0, 14, 14, 0, 40], [16, 18, 20, 0, 15]),
  hanging: eitherTurn([6, 15, 15, 15, 8], [25, 16, 16, 10, 5]),
  pushThreat: single(15, 15),

  // An attack of 320 is worth a pawn.
  attackBase: single(60, 60),
  attackWithoutQueen: single(-120, -100),
  attacker: table([0, 30, 25, 20, 15], [0, 10, 10, 10, 10]),
  attackOnRing: table([0, 12, 12, 12, 12]),
  attackWeakSquare: single(35, 10),
  attackSafeCheck: table([0, 130, 70, 140, 90], [0, 20, 30, 30, 60]),
  attackUnsafeCheck: table([0, 20, 20, 20, 10]),
};
