import { bestBy } from '../../../engine/core/arrays';
import { fileOf, rankOf } from '../rules/board';
import type { Placement } from '../rules/board';
import type { Piece, Square } from '../rules/types';

/** How to get from one position to another, which need not be a move apart. */
export interface Motion {
  /** For each square that a piece slides to, where it comes from. */
  readonly slides: ReadonlyMap<Square, Square>;
  readonly gone: Placement;
}

export const STILL: Motion = { slides: new Map(), gone: new Map() };

function isSame(first: Piece, second: Piece | undefined): boolean {
  return first.role === second?.role && first.colour === second.colour;
}

function missingFrom(placement: Placement, other: Placement): [Square, Piece][] {
  return [...placement].filter(([square, piece]) => !isSame(piece, other.get(square)));
}

function distance(first: Square, second: Square): number {
  return Math.hypot(fileOf(first) - fileOf(second), rankOf(first) - rankOf(second));
}

export function motionBetween(before: Placement, after: Placement): Motion {
  const gone = new Map(missingFrom(before, after));
  const slides = new Map<Square, Square>();

  function slideTo(to: Square, couldBe: (piece: Piece, from: Square) => boolean): void {
    const origins = [...gone].filter(([from, piece]) => couldBe(piece, from)).map(([from]) => from);
    if (origins.length === 0 || slides.has(to)) return;
    const nearest = bestBy(origins, (from) => -distance(from, to));
    slides.set(to, nearest);
    gone.delete(nearest);
  }

  const arrivals = missingFrom(after, before);
  for (const [to, piece] of arrivals) slideTo(to, (other) => isSame(piece, other));
  // A promotion, or its undoing, changes the piece on the way.
  for (const [to, { colour }] of arrivals) {
    slideTo(to, (other, from) => other.colour === colour && from !== to && distance(from, to) < 2);
  }
  return { slides, gone };
}
