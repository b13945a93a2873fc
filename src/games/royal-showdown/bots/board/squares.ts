/*
 * The board lies in the middle of a 16 by 16 grid. Its margin stops every ray and jump with no test of
 * bounds, and the difference between two squares says how they are aligned.
 */

export type Square = number;

export const CELLS = 256;
export const NO_SQUARE: Square = 0;
export const NORTH = 16;
export const SOUTH = -NORTH;
export const EAST = 1;
export const WEST = -EAST;

const MARGIN = 4;
const FILE_LETTERS = 'abcdefgh';

/** Files and ranks count from 0. */
export function squareAt(file: number, rank: number): Square {
  return (rank + MARGIN) * NORTH + file + MARGIN;
}

export function fileOf(square: Square): number {
  return (square & 15) - MARGIN;
}

export function rankOf(square: Square): number {
  return (square >> 4) - MARGIN;
}

/** The rank as a side counts it, from its own end. */
export function rankFor(side: number, square: Square): number {
  return rankOf(square) ^ (side * 7);
}

/** The step that a side's pawns take. */
export function forwardFor(side: number): number {
  return NORTH - 2 * NORTH * side;
}

/** 0 for a dark square and 1 for a light one. */
export function shadeOf(square: Square): number {
  return (square ^ (square >> 4)) & 1;
}

export function squareName(square: Square): string {
  return `${FILE_LETTERS.charAt(fileOf(square))}${rankOf(square) + 1}`;
}

export function squareNamed(name: string): Square {
  return squareAt(FILE_LETTERS.indexOf(name.charAt(0)), Number(name.charAt(1)) - 1);
}

export const SQUARES: readonly Square[] = Array.from({ length: 64 }, (_, index) =>
  squareAt(index % 8, index >> 3),
);
