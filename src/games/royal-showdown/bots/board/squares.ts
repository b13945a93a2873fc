/** From 0 for a1, along the ranks, to 63 for h8. */
export type Square = number;

export const CELLS = 64;
export const NO_SQUARE: Square = 64;
export const EAST = 1;
export const WEST = -EAST;

const FILE_LETTERS = 'abcdefgh';

/** Files and ranks count from 0. */
export const squareAt = (file: number, rank: number): Square => rank * 8 + file;

export const fileOf = (square: Square): number => square & 7;

export const rankOf = (square: Square): number => square >> 3;

/** The rank as a side counts it, from its own end. */
export const rankFor = (side: number, square: Square): number => (square >> 3) ^ (side * 7);

/** The step that a side's pawns take. */
export const forwardFor = (side: number): number => 8 - 16 * side;

/** 0 for a dark square and 1 for a light one. */
export const shadeOf = (square: Square): number => (square ^ (square >> 3)) & 1;

export const squareName = (square: Square): string =>
  `${FILE_LETTERS.charAt(fileOf(square))}${rankOf(square) + 1}`;

export const squareNamed = (name: string): Square =>
  squareAt(FILE_LETTERS.indexOf(name.charAt(0)), Number(name.charAt(1)) - 1);

export const SQUARES: readonly Square[] = Array.from({ length: CELLS }, (_, square) => square);
