import type { Board } from '../board/board';
import { fromOf, moverOf, toOf } from '../board/moves';
import type { Move } from '../board/moves';
import { BISHOP, KING, KNIGHT, PAWN, pieceOf, QUEEN } from '../board/pieces';
import type { Role, Side } from '../board/pieces';
import { reach, reachWith } from '../board/reach';
import { advancedHigh, advancedLow, besides, highBit, lastOf, lowBit, SetTable } from '../board/sets';
import type { Square } from '../board/squares';

/* What it adds to a quiet move's rating to leave a square that is attacked, and takes off to enter one. */
const LESSER_ATTACKER = 14_000;
const ANY_ATTACKER = 4000;

/** Where one side's men are unsafe, by which the picker tries flights early and blunders late. */
export class Dangers {
  /** By role, the squares that cheaper men attack. The king's are those that any man but a king attacks. */
  private readonly squares = new SetTable(KING + 1);

  read(board: Board, enemy: Side): void {
    const { sets } = board;
    const pawn = pieceOf(enemy, PAWN);
    let low = besides(advancedLow(enemy, sets.low(pawn), sets.high(pawn)));
    let high = besides(advancedHigh(enemy, sets.low(pawn), sets.high(pawn)));
    for (let role = KNIGHT; role <= QUEEN; role++) {
      // A knight is no cheaper than a bishop.
      if (role === KNIGHT) this.squares.set(BISHOP, low, high);
      if (role !== BISHOP) this.squares.set(role, low, high);
      const piece = pieceOf(enemy, role);
      let leftLow = sets.low(piece);
      let leftHigh = sets.high(piece);
      while ((leftLow | leftHigh) !== 0) {
        const from = lastOf(leftLow, leftHigh);
        reachWith(piece, from, board.low, board.high);
        low |= reach.low;
        high |= reach.high;
        leftLow ^= lowBit(from);
        leftHigh ^= highBit(from);
      }
    }
    this.squares.set(KING, low, high);
  }

  /** Above 0 if the move leaves a danger behind, and below 0 if it walks into one. */
  shedBy(move: Move): number {
    const role = moverOf(move);
    return role === PAWN ? 0 : this.at(role, fromOf(move)) - this.at(role, toOf(move));
  }

  private at(role: Role, square: Square): number {
    return LESSER_ATTACKER * this.squares.bit(role, square) + ANY_ATTACKER * this.squares.bit(KING, square);
  }
}
