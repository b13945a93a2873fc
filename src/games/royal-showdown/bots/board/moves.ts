import { ROLE_LETTERS } from './pieces';
import type { Piece, Role } from './pieces';
import { squareName } from './squares';
import type { Square } from './squares';

/** From the low bits up: two squares, the piece that moves, the roles captured and promoted to, and flags. */
export type Move = number;

export const NO_MOVE: Move = 0;
/** No position has more than 218 legal moves. */
export const MAX_MOVES = 256;

export const EN_PASSANT = 1 << 27;
export const CASTLING = 1 << 28;
export const DOUBLE_STEP = 1 << 29;
const CAPTURE_OR_PROMOTION = 0b111_111 << 21;
/** Any of these bits means that there is more to a move than one piece changing its square. */
export const SIDE_EFFECTS = CAPTURE_OR_PROMOTION | CASTLING | DOUBLE_STEP;

export function moveOf(from: Square, to: Square, piece: Piece, captured: Role): Move {
  return from | (to << 8) | (piece << 16) | (captured << 21);
}

export function promoting(move: Move, role: Role): Move {
  return move | (role << 24);
}

export function fromOf(move: Move): Square {
  return move & 255;
}

export function toOf(move: Move): Square {
  return (move >> 8) & 255;
}

export function pieceIn(move: Move): Piece {
  return (move >> 16) & 31;
}

export function moverOf(move: Move): Role {
  return (move >> 16) & 7;
}

/** 0 if it captures nothing. */
export function capturedBy(move: Move): Role {
  return (move >> 21) & 7;
}

/** 0 if it is no promotion. */
export function promotionOf(move: Move): Role {
  return (move >> 24) & 7;
}

/** Whether it leaves the material as it is. */
export function isQuiet(move: Move): boolean {
  return (move & CAPTURE_OR_PROMOTION) === 0;
}

/** As UCI writes it, such as "e7e8q". */
export function moveText(move: Move): string {
  const promotion = promotionOf(move) ? ROLE_LETTERS.charAt(promotionOf(move)) : '';
  return squareName(fromOf(move)) + squareName(toOf(move)) + promotion;
}
