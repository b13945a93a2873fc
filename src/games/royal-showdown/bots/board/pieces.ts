/** 0 or 1, so that `side ^ 1` is the other. */
export type Side = number;
export type Role = number;
/** A role in the low three bits, and above it a flag for each side. */
export type Piece = number;

export const WHITE: Side = 0;
export const BLACK: Side = 1;

export const PAWN: Role = 1;
export const KNIGHT: Role = 2;
export const BISHOP: Role = 3;
export const ROOK: Role = 4;
export const QUEEN: Role = 5;
export const KING: Role = 6;

export const EMPTY: Piece = 0;
/** Fills the margin. It is not empty, and belongs to neither side. */
export const EDGE: Piece = 7;
export const PIECE_CODES = 24;

/** Indexed by role. */
export const ROLE_LETTERS = '.pnbrqk';

/** The bit that all of a side's pieces have. */
export function flagOf(side: Side): number {
  return 8 << side;
}

export function pieceOf(side: Side, role: Role): Piece {
  return (8 << side) | role;
}

export function roleOf(piece: Piece): Role {
  return piece & 7;
}

export function sideOf(piece: Piece): Side {
  return piece >> 4;
}
