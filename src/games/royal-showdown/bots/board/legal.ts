import { ALL_MOVES, generate, MoveList } from './generate';
import { stepTowards } from './geometry';
import { EN_PASSANT, fromOf, moverOf, moveText, promotionOf, toOf } from './moves';
import type { Move } from './moves';
import { EMPTY, KING, pieceOf } from './pieces';
import type { Position } from './position';
import { NO_SQUARE } from './squares';
import type { Square } from './squares';

function isSafeForKing({ board, turn }: Position, from: Square, to: Square): boolean {
  // Lifted, so that it cannot hide from a slider behind itself.
  board.pretend(EMPTY, from);
  const isSafe = board.attackerOf(to, turn ^ 1) === NO_SQUARE;
  board.pretend(pieceOf(turn, KING), from);
  return isSafe;
}

function survivesTrial(position: Position, move: Move): boolean {
  const { board, turn } = position;
  position.make(move);
  const isSafe = board.attackerOf(board.kingOf(turn), turn ^ 1) === NO_SQUARE;
  position.unmake();
  return isSafe;
}

function mayAnswerCheck(king: Square, checker: Square, to: Square): boolean {
  const line = stepTowards(king, checker);
  return to === checker || (line !== 0 && stepTowards(king, to) === line);
}

/** Whether a generated move leaves its own king out of check. Only rare moves are played to find out. */
export function isLegal(position: Position, move: Move): boolean {
  const { board, turn, checker } = position;
  const from = fromOf(move);
  const to = toOf(move);
  if (moverOf(move) === KING) return isSafeForKing(position, from, to);
  if (move & EN_PASSANT) return survivesTrial(position, move);

  const king = board.kingOf(turn);
  if (checker) return mayAnswerCheck(king, checker, to) && survivesTrial(position, move);
  return !board.uncovers(from, to, king, turn ^ 1);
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
