/* Static exchange: what a move wins once both sides have captured on its square for as long as it pays. */

import type { Board } from './board';
import { capturedBy, CASTLING, EN_PASSANT, fromOf, moverOf, promotionOf, toOf } from './moves';
import type { Move } from './moves';
import { EMPTY, roleOf } from './pieces';
import type { Role } from './pieces';
import type { Position } from './position';
import type { Square } from './squares';

/** The textbook values, by role. They order captures, and are no part of the evaluation. */
const WORTH = Int16Array.of(0, 100, 300, 300, 500, 900, 20_000);

export function worthOf(role: Role): number {
  return WORTH[role] ?? 0;
}

/** Whether `side` can win at least `needed` by starting to capture on a square that holds `prize`. */
function canWin(board: Board, target: Square, side: number, prize: number, needed: number): boolean {
  if (needed <= 0) return true;
  if (prize < needed) return false;
  const from = board.attackerOf(target, side);
  return from !== 0 && holds(board, from, target, side, prize - needed);
}

/** Whether the piece on `from` can go to `target` and lose no more than `spare` to the replies. */
function holds(board: Board, from: Square, target: Square, side: number, spare: number): boolean {
  const piece = board.at(from);
  board.pretend(EMPTY, from);
  const isRefuted = canWin(board, target, side ^ 1, worthOf(roleOf(piece)), spare + 1);
  board.pretend(piece, from);
  return !isRefuted;
}

/** Pins are ignored. Castling, en passant and promotion count as even. */
export function gainsAtLeast({ board, turn }: Position, move: Move, threshold: number): boolean {
  if (move & (CASTLING | EN_PASSANT) || promotionOf(move)) return threshold <= 0;
  const spare = worthOf(capturedBy(move)) - threshold;
  if (spare < 0) return false;
  return spare >= worthOf(moverOf(move)) || holds(board, fromOf(move), toOf(move), turn, spare);
}
