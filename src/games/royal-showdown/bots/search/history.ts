import { arrivalOf, capturedBy, isQuiet, routeOf } from '../board/moves';
import type { Move } from '../board/moves';
import { PIECE_CODES } from '../board/pieces';
import { CELLS } from '../board/squares';
import type { State } from '../board/state';

/** No merit passes this, as each reward shrinks the nearer it comes. */
const MOST_MERIT = 16_384;

/** A piece (0 for no move) and a square. */
const ARRIVALS = PIECE_CODES * CELLS;
const ROLES = 6;

function nudge(merits: Int16Array, index: number, reward: number): void {
  const merit = merits[index] ?? 0;
  merits[index] = merit + reward - ((Math.imul(merit, Math.abs(reward)) / MOST_MERIT) | 0);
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
  rowAfter(move: Move): number {
    return arrivalOf(move) * ARRIVALS;
  }

  /** The rows are those after the opponent's last move and after the side's own. */
  ofQuiet(move: Move, replyRow: number, sequelRow: number): number {
    const { byRoute, bySequence } = this;
    const arrival = arrivalOf(move);
    const inSequence = (bySequence[replyRow + arrival] ?? 0) + (bySequence[sequelRow + arrival] ?? 0);
    return (byRoute[routeOf(move)] ?? 0) + inSequence;
  }

  ofCapture(move: Move): number {
    return this.byCapture[arrivalOf(move) * ROLES + capturedBy(move)] ?? 0;
  }

  /** For a move made from a state. A reward below 0 is a penalty. */
  reward(state: State, move: Move, reward: number): void {
    const arrival = arrivalOf(move);
    if (!isQuiet(move)) return nudge(this.byCapture, arrival * ROLES + capturedBy(move), reward);
    nudge(this.byRoute, routeOf(move), reward);
    nudge(this.bySequence, this.rowAfter(state.move) + arrival, reward);
    nudge(this.bySequence, this.rowAfter(state.previous?.move ?? 0) + arrival, reward);
  }
}
