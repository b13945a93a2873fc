import type { Board } from '../board/board';
import { BISHOP, BLACK, KNIGHT, pieceOf, QUEEN, ROOK, WHITE } from '../board/pieces';
import type { Side } from '../board/pieces';

export const MINOR_FORCE = 3;
export const ROOK_FORCE = 5;
const QUEEN_FORCE = 9;

/** The force of both sides at the start. */
export const FULL_PHASE = 62;

/** A side's pieces other than pawns and the king, counted in pawns as a beginner is taught. */
export function forceOf(board: Board, side: Side): number {
  const minors = board.count(pieceOf(side, KNIGHT)) + board.count(pieceOf(side, BISHOP));
  const rooks = board.count(pieceOf(side, ROOK));
  return minors * MINOR_FORCE + rooks * ROOK_FORCE + board.count(pieceOf(side, QUEEN)) * QUEEN_FORCE;
}

export function hasPieces(board: Board, side: Side): boolean {
  return forceOf(board, side) > 0;
}

/** From FULL_PHASE in the opening down to 0 when only pawns are left. */
export function phaseOf(board: Board): number {
  return Math.min(FULL_PHASE, forceOf(board, WHITE) + forceOf(board, BLACK));
}
