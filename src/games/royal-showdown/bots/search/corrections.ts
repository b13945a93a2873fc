import type { Position } from '../board/position';

const SLOTS = 1 << 14;
/** Corrections are kept in fractions of a centipawn. */
const GRAIN = 256;
const MOST_CORRECTION = 80 * GRAIN;
/** A result moves its correction by its depth in this many parts, up to MOST_WEIGHT. */
const PARTS = 128;
const MOST_WEIGHT = 16;

function slotOf({ state, turn }: Position): number {
  return 2 * (state.pawnKey & (SLOTS - 1)) + turn;
}

/** How far the evaluation has been from the search's result in positions with the same pawns and kings. */
export class Corrections {
  private readonly errors = new Int32Array(2 * SLOTS);

  clear(): void {
    this.errors.fill(0);
  }

  for(position: Position): number {
    return ((this.errors[slotOf(position)] ?? 0) / GRAIN) | 0;
  }

  learn(position: Position, error: number, depth: number): void {
    const slot = slotOf(position);
    const weight = Math.min(depth + 1, MOST_WEIGHT);
    const blend = ((this.errors[slot] ?? 0) * (PARTS - weight) + error * GRAIN * weight) / PARTS;
    this.errors[slot] = Math.max(-MOST_CORRECTION, Math.min(MOST_CORRECTION, blend));
  }
}
