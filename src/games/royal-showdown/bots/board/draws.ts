import type { Board } from './board';
import { BISHOP, BLACK, KNIGHT, PAWN, pieceOf, QUEEN, ROOK, WHITE } from './pieces';
import type { Role } from './pieces';
import type { Position } from './position';

export const FIFTY_MOVES = 100;

export function countOfBoth(board: Board, role: Role): number {
  return board.count(pieceOf(WHITE, role)) + board.count(pieceOf(BLACK, role));
}

/** Whether only the kings are left, with one bishop or knight at most. */
export function isBare(board: Board): boolean {
  if (countOfBoth(board, PAWN) || countOfBoth(board, ROOK) || countOfBoth(board, QUEEN)) return false;
  return countOfBoth(board, KNIGHT) + countOfBoth(board, BISHOP) <= 1;
}

/**
 * Whether the position stands for the third time, or for the second within the last `recentPlies`.
 * A search passes its own depth, as a side that chose to repeat once can do so again.
 */
export function isRepeated({ state }: Position, recentPlies: number): boolean {
  let seen = 0;
  let earlier = state.previous?.previous;
  for (let back = 2; earlier && back <= state.quietPlies; back += 2) {
    const isSame = earlier.lowKey === state.lowKey && earlier.highKey === state.highKey;
    if (isSame && (back <= recentPlies || ++seen === 2)) return true;
    earlier = earlier.previous?.previous;
  }
  return false;
}
