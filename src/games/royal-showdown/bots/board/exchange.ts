/* Static exchange: what a move wins once both sides have captured on its square for as long as it pays. */

import type { Board } from './board';
import { capturedBy, CASTLING, EN_PASSANT, fromOf, moverOf, promotionOf, toOf } from './moves';
import type { Move } from './moves';
import { roleOf } from './pieces';
import type { Role, Side } from './pieces';
import type { Position } from './position';
import { highBit, lowBit } from './sets';
import { NO_SQUARE } from './squares';

/** The textbook values, by role. They order captures, and are no part of the evaluation. */
const WORTH = Int16Array.of(0, 100, 300, 300, 500, 900, 20_000);

export function worthOf(role: Role): number {
  return WORTH[role] ?? 0;
}

/** Whether the mover still has what it needs after the replies, when losing its piece would leave it `short`. */
function outlastsReplies(board: Board, move: Move, mover: Side, short: number): boolean {
  let low = board.low ^ lowBit(fromOf(move));
  let high = board.high ^ highBit(fromOf(move));
  let owed = short;
  for (let side = mover ^ 1; ; side ^= 1) {
    const from = board.attackerAmong(toOf(move), side, low, high);
    if (from === NO_SQUARE) return side !== mover;
    // The side that has just captured wins the exchange if it can afford to lose that piece too.
    owed = worthOf(roleOf(board.at(from))) - owed + 1;
    if (owed <= 0) return side === mover;
    low ^= lowBit(from);
    high ^= highBit(from);
  }
}

/** Pins are ignored. Castling, en passant and promotion count as even. */
export function gainsAtLeast({ board, turn }: Position, move: Move, threshold: number): boolean {
  if (move & (CASTLING | EN_PASSANT) || promotionOf(move)) return threshold <= 0;
  const spare = worthOf(capturedBy(move)) - threshold;
  if (spare < 0) return false;
  const short = worthOf(moverOf(move)) - spare;
  return short <= 0 || outlastsReplies(board, move, turn, short);
}
