import { ALL_MOVES, generate } from './generate';
import { MoveList } from './move-list';
import { EN_PASSANT, fromOf, moverOf, moveText, promotionOf, toOf } from './moves';
import type { Move } from './moves';
import { KING, pieceOf } from './pieces';
import type { Position } from './position';
import { EVERYWHERE, highBit, lowBit } from './sets';
import { NO_SQUARE } from './squares';
import type { Square } from './squares';

function isSafeForKing({ board, turn }: Position, from: Square, to: Square): boolean {
  // Lifted, so that it cannot hide from a slider behind itself.
  return (
    board.attackerAmong(to, turn ^ 1, board.low ^ lowBit(from), board.high ^ highBit(from)) === NO_SQUARE
  );
}

function survivesTrial(position: Position, move: Move): boolean {
  const { board, turn } = position;
  position.make(move);
  const isSafe = board.attackerOf(board.kingOf(turn), turn ^ 1) === NO_SQUARE;
  position.unmake();
  return isSafe;
}

function keepsKingSafe(position: Position, move: Move): boolean {
  const { board, turn } = position;
  const from = fromOf(move);
  const to = toOf(move);
  if (moverOf(move) === KING) return isSafeForKing(position, from, to);
  if (move & EN_PASSANT || position.isInCheck) return survivesTrial(position, move);
  return !board.uncovers(from, to, board.kingOf(turn), turn ^ 1);
}

/** The squares from which a move might expose the king. The two 32-bit halves are OR-ed into one. */
function findSuspects({ board, turn, isInCheck, state }: Position): number {
  if (isInCheck || state.passed !== NO_SQUARE) return EVERYWHERE;
  const king = board.kingOf(turn);
  return (1 << king) | board.linesAimedAt(king, turn ^ 1);
}

/** Whether a generated move leaves its own king out of check. Only rare moves are played to find out. */
export function isLegal(position: Position, move: Move): boolean {
  const { state } = position;
  if (state.suspects === 0) state.suspects = findSuspects(position);
  return (state.suspects & (1 << fromOf(move))) === 0 || keepsKingSafe(position, move);
}

export function uncoversCheck({ board, turn }: Position, move: Move): boolean {
  return board.uncovers(fromOf(move), toOf(move), board.kingOf(turn ^ 1), turn);
}

/** Misses only the checks of castling and en passant. */
export function givesCheck({ board, turn }: Position, move: Move): boolean {
  const king = board.kingOf(turn ^ 1);
  const arrival = pieceOf(turn, promotionOf(move) || moverOf(move));
  return board.reaches(arrival, toOf(move), king) || board.uncovers(fromOf(move), toOf(move), king, turn);
}

export function legalMoves(position: Position): Move[] {
  const list = new MoveList();
  generate(position, list, ALL_MOVES);
  return Array.from(list.moves.subarray(0, list.length)).filter((move) => isLegal(position, move));
}

/** The legal move that UCI would write so. */
export function moveNamed(position: Position, text: string): Move | undefined {
  return legalMoves(position).find((move) => moveText(move) === text);
}
