/* Endings that counting gets wrong: those that are drawn despite a lead, and those won by a plan. */

import type { Board } from '../board/board';
import { distanceBetween } from '../board/geometry';
import { BISHOP, KNIGHT, PAWN, pieceOf } from '../board/pieces';
import type { Side } from '../board/pieces';
import { fileOf, rankOf, shadeOf, squareAt } from '../board/squares';
import type { Square } from '../board/squares';
import { forceOf, MINOR_FORCE, ROOK_FORCE } from './material';

/** A lead counts for this many sixteenths of itself. */
export const FULL_CHANCES = 16;
const OPPOSITE_BISHOPS = 8;
const SLIM_CHANCES = 2;
/** With no pawns; each pawn gives some back. */
const PAWNLESS_CHANCES = 11;

/** Above any ordinary lead, so that the winner is glad to trade down to it. */
const WON_ENDING = 1500;
const PER_FORCE = 100;
const PER_PAWN = 120;
const PER_STEP_TO_CORNER = 20;
const PER_STEP_TO_BISHOPS_CORNER = 60;
const PER_STEP_CLOSER = 12;

function bishopShade(board: Board, side: Side): number {
  return shadeOf(board.squareOf(pieceOf(side, BISHOP), 0));
}

function hasLoneBishop(board: Board, side: Side): boolean {
  return forceOf(board, side) === MINOR_FORCE && board.count(pieceOf(side, BISHOP)) === 1;
}

/** Rook's pawns cannot drive a king from their corner, even with a bishop of the other colour. */
function isCornerHeld(board: Board, side: Side): boolean {
  const pawn = pieceOf(side, PAWN);
  const file = fileOf(board.squareOf(pawn, 0));
  if (file !== 0 && file !== 7) return false;
  for (let index = board.count(pawn) - 1; index > 0; index--) {
    if (fileOf(board.squareOf(pawn, index)) !== file) return false;
  }
  const corner = squareAt(file, 7 * (side ^ 1));
  const isWrongBishop = hasLoneBishop(board, side) && bishopShade(board, side) !== shadeOf(corner);
  return (
    (isWrongBishop || forceOf(board, side) === 0) && distanceBetween(board.kingOf(side ^ 1), corner) <= 1
  );
}

function canForceMate(board: Board, side: Side): boolean {
  const force = forceOf(board, side);
  const knights = board.count(pieceOf(side, KNIGHT));
  const bishop = pieceOf(side, BISHOP);
  if (force !== 2 * MINOR_FORCE) return force >= ROOK_FORCE;
  if (knights > 0) return knights === 1;
  return shadeOf(board.squareOf(bishop, 0)) !== shadeOf(board.squareOf(bishop, 1));
}

/** How much of its lead a side can hope to turn into a win. */
export function winningChances(board: Board, side: Side): number {
  const pawns = board.count(pieceOf(side, PAWN));
  if (pawns === 0) {
    if (!canForceMate(board, side)) return 0;
    if (forceOf(board, side) - forceOf(board, side ^ 1) <= MINOR_FORCE) return SLIM_CHANCES;
  } else if (isCornerHeld(board, side)) {
    return 0;
  }
  const hasBishopsOnly = hasLoneBishop(board, side) && hasLoneBishop(board, side ^ 1);
  if (hasBishopsOnly && bishopShade(board, side) !== bishopShade(board, side ^ 1)) return OPPOSITE_BISHOPS;
  return Math.min(FULL_CHANCES, PAWNLESS_CHANCES + 2 * pawns);
}

/** Whether a side has the pieces to hunt down a king that stands alone. */
export function isHunting(board: Board, side: Side): boolean {
  const isAlone = board.count(pieceOf(side ^ 1, PAWN)) === 0 && forceOf(board, side ^ 1) === 0;
  return isAlone && canForceMate(board, side);
}

function stepsFromCentre(square: Square): number {
  return (Math.abs(2 * fileOf(square) - 7) + Math.abs(2 * rankOf(square) - 7)) >> 1;
}

/** From the long diagonal of the other colour, whose corners are safe from a bishop and knight. */
function stepsFromSafeDiagonal(square: Square, shade: number): number {
  return Math.abs(shade === 0 ? 7 - fileOf(square) - rankOf(square) : fileOf(square) - rankOf(square));
}

/** The plan of every such mate: drive the king to a corner, and bring one's own king up. */
export function huntScore(board: Board, side: Side): number {
  const hunter = board.kingOf(side);
  const prey = board.kingOf(side ^ 1);
  const force = forceOf(board, side);
  const gap = Math.abs(fileOf(hunter) - fileOf(prey)) + Math.abs(rankOf(hunter) - rankOf(prey));
  const isBishopAndKnight = force === 2 * MINOR_FORCE && board.count(pieceOf(side, KNIGHT)) === 1;
  const cornering = isBishopAndKnight
    ? PER_STEP_TO_BISHOPS_CORNER * stepsFromSafeDiagonal(prey, bishopShade(board, side))
    : 0;
  const material = PER_FORCE * force + PER_PAWN * board.count(pieceOf(side, PAWN));
  return (
    WON_ENDING + material + cornering + PER_STEP_TO_CORNER * stepsFromCentre(prey) - PER_STEP_CLOSER * gap
  );
}
