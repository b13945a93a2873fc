/* Lists moves by how the pieces go. Some may leave the king in check, which `isLegal` finds out. */

import type { Board } from './board';
import { CASTLES } from './castling';
import { AIMS, BETWEEN, pairOf } from './geometry';
import type { MoveList } from './move-list';
import { CASTLING, moveOf } from './moves';
import type { Move } from './moves';
import { addPawnCapturesAndPromotions, addPawnPushes } from './pawn-moves';
import { KING, PAWN, pieceOf, roleOf } from './pieces';
import type { Position } from './position';
import { reach, reachWith } from './reach';
import { EVERYWHERE, HIGH, highBit, LOW, lowBit, topOf } from './sets';
import { NO_SQUARE } from './squares';
import type { Square } from './squares';

/* Which moves to list. The two can be joined with `|`. */
export const CAPTURES_AND_PROMOTIONS = 1;
export const QUIET_MOVES = 2;
export const ALL_MOVES = CAPTURES_AND_PROMOTIONS | QUIET_MOVES;

/** `departure` is a move that lacks its destination and its victim. */
function addArrivals(board: Board, list: MoveList, departure: Move, half: number, squares: number): void {
  for (let left = squares; left !== 0; left ^= 1 << topOf(left)) {
    const to = half + topOf(left);
    list.add(departure | moveOf(0, to, 0, roleOf(board.at(to))));
  }
}

/** The moves of one piece that land in a set. */
function addMovesFrom(board: Board, list: MoveList, from: Square, low: number, high: number): void {
  const piece = board.at(from);
  const aims = pairOf(piece, from);
  if (((AIMS.low(aims) & low) | (AIMS.high(aims) & high)) === 0) return;
  reachWith(piece, from, board.low, board.high);
  const departure = moveOf(from, 0, piece, 0);
  addArrivals(board, list, departure, LOW, reach.low & low);
  addArrivals(board, list, departure, HIGH, reach.high & high);
}

/** A side's men in one half, less its pawns and its king. */
function piecesIn({ board: { sets }, turn }: Position, half: number): number {
  const pawn = pieceOf(turn, PAWN);
  const king = pieceOf(turn, KING);
  if (half === LOW) return sets.low(turn) ^ sets.low(pawn) ^ sets.low(king);
  return sets.high(turn) ^ sets.high(pawn) ^ sets.high(king);
}

function addPieceMoves(position: Position, list: MoveList, low: number, high: number): void {
  for (let half = LOW; half <= HIGH; half += HIGH) {
    for (let left = piecesIn(position, half); left !== 0; left ^= 1 << topOf(left)) {
      addMovesFrom(position.board, list, half + topOf(left), low, high);
    }
  }
}

function addCastling({ board, turn, state }: Position, list: MoveList): void {
  for (const { right, side, king, rook, step } of CASTLES) {
    if (side !== turn || !(state.castling & right) || !board.isClearBetween(king, rook)) continue;
    if (board.attackerOf(king + step, turn ^ 1) !== NO_SQUARE) continue;
    list.add(moveOf(king, king + 2 * step, pieceOf(turn, KING), 0) | CASTLING);
  }
}

/** Adds to whatever the list already holds. */
export function generate(position: Position, list: MoveList, kinds: number): void {
  const { board, turn, checker } = position;
  const king = board.kingOf(turn);
  // In check, all but the king must take the checker or step in its way.
  const isFree = checker === NO_SQUARE;
  const usefulLow = isFree ? EVERYWHERE : BETWEEN.low(pairOf(king, checker)) | lowBit(checker);
  const usefulHigh = isFree ? EVERYWHERE : BETWEEN.high(pairOf(king, checker)) | highBit(checker);
  let low = 0;
  let high = 0;
  if (kinds & CAPTURES_AND_PROMOTIONS) {
    addPawnCapturesAndPromotions(position, list, usefulLow, usefulHigh);
    low = board.sets.low(turn ^ 1);
    high = board.sets.high(turn ^ 1);
  }
  if (kinds & QUIET_MOVES) {
    addPawnPushes(position, list, usefulLow, usefulHigh);
    if (position.state.castling && isFree) addCastling(position, list);
    low |= ~board.low;
    high |= ~board.high;
  }
  addPieceMoves(position, list, low & usefulLow, high & usefulHigh);
  addMovesFrom(board, list, king, low, high);
}

/** The quiet moves by which the piece that moves gives check, for a side that is not in check itself. */
export function generateChecks(position: Position, list: MoveList): void {
  const { board, turn } = position;
  const king = board.kingOf(turn ^ 1);
  const pawnChecks = pairOf(pieceOf(turn ^ 1, PAWN), king);
  addPawnPushes(position, list, AIMS.low(pawnChecks), AIMS.high(pawnChecks));
  for (let half = LOW; half <= HIGH; half += HIGH) {
    for (let left = piecesIn(position, half); left !== 0; left ^= 1 << topOf(left)) {
      const from = half + topOf(left);
      reachWith(board.at(from), king, board.low, board.high);
      addMovesFrom(board, list, from, reach.low & ~board.low, reach.high & ~board.high);
    }
  }
}
