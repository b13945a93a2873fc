/*
 * Sets of squares, as bits. JavaScript's fast integers have 32, so a set comes in two halves: `low` for
 * ranks 1 to 4 and `high` for ranks 5 to 8. Shifts count modulo 32, so `1 << square` suits either.
 */

import type { Square } from './squares';

/** The first square of each half. */
export const LOW = 0;
export const HIGH = 32;

/* These are alike in both halves. */
export const EVERYWHERE = -1;
export const FILE_A = 0x01010101;
export const FILE_H = FILE_A << 7;
export const LIGHT_SQUARES = 0x55aa55aa;
export const QUEENSIDE = 0x0f0f0f0f;

export class SquareSet {
  low = 0;
  high = 0;
}

/** Many sets, side by side. */
export class SetTable {
  // Only declared: a field that starts as `undefined` is never again taken for a constant by V8.
  declare private readonly halves: Int32Array;

  constructor(length: number) {
    this.halves = new Int32Array(2 * length);
  }

  low(index: number): number {
    return this.halves[index << 1] ?? 0;
  }

  high(index: number): number {
    return this.halves[(index << 1) | 1] ?? 0;
  }

  has(index: number, square: Square): boolean {
    return ((this.halves[(index << 1) | (square >> 5)] ?? 0) & (1 << square)) !== 0;
  }

  /** The same as 1 or 0, for sums without a branch. */
  bit(index: number, square: Square): number {
    return ((this.halves[(index << 1) | (square >> 5)] ?? 0) >> square) & 1;
  }

  set(index: number, low: number, high: number): void {
    this.halves[index << 1] = low;
    this.halves[(index << 1) | 1] = high;
  }

  /** Puts a square in, or takes it out again. */
  toggle(index: number, square: Square): void {
    const { halves } = this;
    const at = (index << 1) | (square >> 5);
    halves[at] = (halves[at] ?? 0) ^ (1 << square);
  }

  /** Toggles many squares in two sets. */
  toggleInBoth(first: number, second: number, low: number, high: number): void {
    const { halves } = this;
    const one = first << 1;
    const other = second << 1;
    halves[one] = (halves[one] ?? 0) ^ low;
    halves[other] = (halves[other] ?? 0) ^ low;
    halves[one | 1] = (halves[one | 1] ?? 0) ^ high;
    halves[other | 1] = (halves[other | 1] ?? 0) ^ high;
  }

  fill(index: number, squares: readonly Square[]): void {
    for (const square of squares) this.toggle(index, square);
  }
}

/** A square's bit if it lies in the high half, and otherwise 0. It has no branch, which would be mispredicted. */
export const highBit = (square: Square): number => (square >> 5) << square;

export const lowBit = (square: Square): number => ((square >> 5) ^ 1) << square;

/** The place of the highest bit of a half that has one. */
export const topOf = (half: number): number => 31 - Math.clz32(half);

/** The highest square of a set that has one. */
export const lastOf = (low: number, high: number): Square =>
  high === 0 ? 31 - Math.clz32(low) : 63 - Math.clz32(high);

export const firstOf = (low: number, high: number): Square =>
  low === 0 ? 63 - Math.clz32(high & (~high + 1)) : 31 - Math.clz32(low & (~low + 1));

/** Adds up the bits in pairs, then in fours, then in bytes. */
export function countOf(half: number): number {
  const pairs = (half - ((half >> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export const countBoth = (low: number, high: number): number => countOf(low) + countOf(high);

/** The squares to the left and right of those in a half. */
export const besides = (half: number): number => ((half << 1) & ~FILE_A) | ((half >> 1) & ~FILE_H);

/** The low half of a set, once it has moved a rank forward for a side. */
export const advancedLow = (side: number, low: number, high: number): number =>
  side === 0 ? low << 8 : (low >>> 8) | (high << 24);

export const advancedHigh = (side: number, low: number, high: number): number =>
  side === 0 ? (high << 8) | (low >>> 24) : high >>> 8;

/** The squares of a set that lie on one file, as a bit for each rank. */
export function ranksOnFile(low: number, high: number, file: number): number {
  const column = ((low >> file) & FILE_A) | (((high >> file) & FILE_A) << 4);
  return Math.imul(column, 0x01020408) >>> 24;
}
