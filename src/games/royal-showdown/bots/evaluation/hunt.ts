/* Mating a lone king takes a plan, which no sum of weights would find. */

import type { Board } from '../board/board';
import { BISHOP, KNIGHT, MINOR_FORCE, PAWN, pieceOf, ROOK_FORCE } from '../board/pieces';
import type { Side } from '../board/pieces';
import { LIGHT_SQUARES } from '../board/sets';
import { fileOf, rankOf } from '../board/squares';
import type { Square } from '../board/squares';

/** Above any ordinary lead, so that the winner is glad to trade down to it. */
const WON_ENDING = 1500;
const PER_FORCE = 100;
const PER_PAWN = 120;
const PER_STEP_TO_CORNER = 20;
const PER_STEP_TO_BISHOPS_CORNER = 60;
const PER_STEP_CLOSER = 12;

function hasBishopOn({ sets }: Board, side: Side, squares: number): boolean {
  const bishop = pieceOf(side, BISHOP);
  return ((sets.low(bishop) | sets.high(bishop)) & squares) !== 0;
}

export function canForceMate(board: Board, side: Side): boolean {
  const force = board.forceOf(side);
  const knights = board.count(pieceOf(side, KNIGHT));
  if (force !== 2 * MINOR_FORCE) return force >= ROOK_FORCE;
  if (knights > 0) return knights === 1;
  return hasBishopOn(board, side, LIGHT_SQUARES) && hasBishopOn(board, side, ~LIGHT_SQUARES);
}

/** Whether a side has the pieces to hunt down a king that stands alone. */
export function isHunting(board: Board, side: Side): boolean {
  const isAlone = board.forceOf(side ^ 1) === 0 && board.count(pieceOf(side ^ 1, PAWN)) === 0;
  return isAlone && canForceMate(board, side);
}

function stepsFromCentre(square: Square): number {
  return (Math.abs(2 * fileOf(square) - 7) + Math.abs(2 * rankOf(square) - 7)) >> 1;
}

/** From the long diagonal of the other colour, whose corners are safe from a bishop and knight. */
function stepsFromSafeDiagonal(square: Square, isLight: boolean): number {
  return Math.abs(isLight ? fileOf(square) - rankOf(square) : 7 - fileOf(square) - rankOf(square));
}

/** The plan of every such mate: drive the king to a corner, and bring one's own king up. */
export function huntScore(board: Board, side: Side): number {
  const hunter = board.kingOf(side);
  const prey = board.kingOf(side ^ 1);
  const force = board.forceOf(side);
  const gap = Math.abs(fileOf(hunter) - fileOf(prey)) + Math.abs(rankOf(hunter) - rankOf(prey));
  const isBishopAndKnight = force === 2 * MINOR_FORCE && board.count(pieceOf(side, KNIGHT)) === 1;
  const cornering = isBishopAndKnight
    ? PER_STEP_TO_BISHOPS_CORNER * stepsFromSafeDiagonal(prey, hasBishopOn(board, side, LIGHT_SQUARES))
    : 0;
  const material = PER_FORCE * force + PER_PAWN * board.count(pieceOf(side, PAWN));
  return (
    WON_ENDING + material + cornering + PER_STEP_TO_CORNER * stepsFromCentre(prey) - PER_STEP_CLOSER * gap
  );
}
