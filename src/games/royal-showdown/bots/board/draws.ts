import type { Board } from './board';
import { legalMoves } from './legal';
import { BLACK, MINOR_FORCE, PAWN, pieceOf, WHITE } from './pieces';
import type { Position } from './position';

const FIFTY_MOVES = 100;

/** Whether only the kings are left, with one bishop or knight at most. */
export function isBare(board: Board): boolean {
  if (board.forceOf(WHITE) + board.forceOf(BLACK) > MINOR_FORCE) return false;
  return board.count(pieceOf(WHITE, PAWN)) + board.count(pieceOf(BLACK, PAWN)) === 0;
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

/** By repetition, bare kings or fifty moves. A mate on the fiftieth move is still a mate. */
export function isDrawn(position: Position, recentPlies: number): boolean {
  if (isRepeated(position, recentPlies) || isBare(position.board)) return true;
  return position.state.quietPlies >= FIFTY_MOVES && (!position.isInCheck || legalMoves(position).length > 0);
}
