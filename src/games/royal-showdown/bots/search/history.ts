import { capturedBy, fromOf, isQuiet, moverOf, toOf } from '../board/moves';
import type { Move } from '../board/moves';
import type { Side } from '../board/pieces';
import type { Position } from '../board/position';
import { CELLS, SQUARES } from '../board/squares';

/** No merit passes this, as each reward shrinks the nearer it comes. */
export const MOST_MERIT = 16_384;

/** A side, a role (0 for no move) and a square. */
const ARRIVALS = 2 * 7 * 64;
const ROLES = 6;

const PACKED_SQUARES = new Uint8Array(CELLS);
for (const [index, square] of SQUARES.entries()) PACKED_SQUARES[square] = index;

function arrivalOf(side: Side, move: Move): number {
  return (moverOf(move) * 2 + side) * 64 + (PACKED_SQUARES[toOf(move)] ?? 0);
}

function routeOf(side: Side, move: Move): number {
  return (side * 64 + (PACKED_SQUARES[fromOf(move)] ?? 0)) * 64 + (PACKED_SQUARES[toOf(move)] ?? 0);
}

function nudge(merits: Int16Array, index: number, reward: number): void {
  const merit = merits[index] ?? 0;
  merits[index] = merit + reward - (((merit * Math.abs(reward)) / MOST_MERIT) | 0);
}

/** How well moves have done elsewhere in the search: by themselves, and after each of the last two moves. */
export class History {
  private readonly byRoute = new Int16Array(2 * 64 * 64);
  private readonly bySequence = new Int16Array(ARRIVALS * ARRIVALS);
  private readonly byCapture = new Int16Array(ARRIVALS * ROLES);

  clear(): void {
    for (const merits of [this.byRoute, this.bySequence, this.byCapture]) merits.fill(0);
  }

  /** The row of merits for moves that follow an earlier one. */
  rowAfter(side: Side, move: Move): number {
    return arrivalOf(side, move) * ARRIVALS;
  }

  /** The rows are those after the opponent's last move and after the side's own. */
  ofQuiet(side: Side, move: Move, replyRow: number, sequelRow: number): number {
    const { byRoute, bySequence } = this;
    const arrival = arrivalOf(side, move);
    const inSequence = (bySequence[replyRow + arrival] ?? 0) + (bySequence[sequelRow + arrival] ?? 0);
    return (byRoute[routeOf(side, move)] ?? 0) + inSequence;
  }

  ofCapture(side: Side, move: Move): number {
    return this.byCapture[arrivalOf(side, move) * ROLES + capturedBy(move)] ?? 0;
  }

  /** A reward below 0 is a penalty. */
  reward({ turn, state }: Position, move: Move, reward: number): void {
    const arrival = arrivalOf(turn, move);
    if (!isQuiet(move)) return nudge(this.byCapture, arrival * ROLES + capturedBy(move), reward);
    nudge(this.byRoute, routeOf(turn, move), reward);
    nudge(this.bySequence, this.rowAfter(turn ^ 1, state.move) + arrival, reward);
    nudge(this.bySequence, this.rowAfter(turn, state.previous?.move ?? 0) + arrival, reward);
  }
}
