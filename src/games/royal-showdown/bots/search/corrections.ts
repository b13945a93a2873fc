import { arrivalOf } from '../board/moves';
import type { Position } from '../board/position';

const SLOTS = 1 << 14;
/** Corrections are kept in such parts of a centipawn. */
const GRAIN = 180;
const MOST_CORRECTION = 85 * GRAIN;
const MOST_ERROR = 150;
/** A result moves each correction by the error in grains, times its depth up to this. */
const MOST_WEIGHT = 16;
/** A lead fades as the fifty moves run out, and would be gone after this many quiet plies. */
const FADING_PLIES = 256;

/* Each kind of likeness has its own part of the table. */
const byPawns = ({ state, turn }: Position): number => (state.pawnKey & (SLOTS - 2)) | turn;
const byPieces = ({ state }: Position): number => SLOTS + ((state.lowKey ^ state.pawnKey) & (SLOTS - 1));
const byLastMove = ({ state }: Position): number => 2 * SLOTS + arrivalOf(state.move);

/** How far the evaluation has been from the search's result in positions like this one. */
export class Corrections {
  private readonly errors = new Int16Array(3 * SLOTS);

  clear(): void {
    this.errors.fill(0);
  }

  applyTo(evaluation: number, position: Position): number {
    const error = this.at(byPawns(position)) + this.at(byPieces(position)) + this.at(byLastMove(position));
    const freshness = Math.max(0, FADING_PLIES - position.state.quietPlies);
    return ((Math.imul(evaluation, freshness) / FADING_PLIES) | 0) + ((error / GRAIN) | 0);
  }

  /** The error is what was left after correcting. */
  learn(position: Position, error: number, depth: number): void {
    const change = Math.max(-MOST_ERROR, Math.min(MOST_ERROR, error)) * Math.min(depth + 1, MOST_WEIGHT);
    this.nudge(byPawns(position), 2 * change);
    this.nudge(byPieces(position), change);
    this.nudge(byLastMove(position), change >> 1);
  }

  private at(slot: number): number {
    return this.errors[slot] ?? 0;
  }

  /** A change counts for less the nearer its correction is to the limit. */
  private nudge(slot: number, change: number): void {
    const error = this.at(slot);
    this.errors[slot] = error + change - ((Math.imul(error, Math.abs(change)) / MOST_CORRECTION) | 0);
  }
}
