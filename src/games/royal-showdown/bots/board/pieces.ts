/** 0 or 1, so that `side ^ 1` is the other. */
export type Side = number;
export type Role = number;
/** A side in the lowest bit and a role above it, so that `piece ^ 1` is the other side's. */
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
export const PIECE_CODES = 14;

/* A side's force is its pieces other than pawns and the king, counted in pawns as a beginner is taught. */
export const MINOR_FORCE = 3;
export const ROOK_FORCE = 5;
export const QUEEN_FORCE = 9;

/** Indexed by role. */
export const ROLE_LETTERS = '.pnbrqk';

export const pieceOf = (side: Side, role: Role): Piece => (role << 1) | side;

export const roleOf = (piece: Piece): Role => piece >> 1;

export const sideOf = (piece: Piece): Side => piece & 1;
