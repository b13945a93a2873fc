/* Zobrist hashing: a position's key is the exclusive or of a random number for each fact about it. */

import { PIECE_CODES } from './pieces';
import type { Piece } from './pieces';
import { CELLS } from './squares';
import type { Square } from './squares';

/** A key comes in two halves of 30 bits, as every JavaScript engine keeps those unboxed. */
const SPARE_BITS = 2;
const CODES = PIECE_CODES + 1;

/** Counts up by the golden ratio and scrambles each count, so that no key is a sum of others. */
function randomHalves(seed: number): Int32Array {
  return Int32Array.from({ length: CODES * CELLS }, (_, index) => {
    let bits = Math.imul(seed + index, 0x9e3779b9);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> SPARE_BITS;
  });
}

const LOW = randomHalves(1);
const HIGH = randomHalves(1 + CODES * CELLS);

/* Facts other than pieces borrow codes that no piece has. */
export const BLACK_TO_MOVE: Piece = 0;
export const CASTLING_RIGHTS: Piece = 1;
export const PASSED_SQUARE: Piece = PIECE_CODES;

export const lowKey = (piece: Piece, square: Square): number => LOW[(piece << 6) | square] ?? 0;

export const highKey = (piece: Piece, square: Square): number => HIGH[(piece << 6) | square] ?? 0;
