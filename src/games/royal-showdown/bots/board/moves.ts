import { ROLE_LETTERS } from './pieces';
import type { Piece, Role } from './pieces';
import { squareName } from './squares';
import type { Square } from './squares';

/** From the low bits up: two squares, the piece that moves, the roles captured and promoted to, and flags. */
export type Move = number;

export const NO_MOVE: Move = 0;
/** No position has more than 218 legal moves. */
export const MAX_MOVES = 256;

export const EN_PASSANT = 1 << 22;
export const CASTLING = 1 << 23;
export const DOUBLE_STEP = 1 << 24;
const CAPTURE_OR_PROMOTION = 0b111_111 << 16;
/** Any of these bits means that there is more to a move than one piece changing its square. */
export const SIDE_EFFECTS = CAPTURE_OR_PROMOTION | CASTLING | DOUBLE_STEP;

export const moveOf = (from: Square, to: Square, piece: Piece, captured: Role): Move =>
  from | (to << 6) | (piece << 12) | (captured << 16);

export const promoting = (move: Move, role: Role): Move => move | (role << 19);

export const fromOf = (move: Move): Square => move & 63;

export const toOf = (move: Move): Square => (move >> 6) & 63;

export const pieceIn = (move: Move): Piece => (move >> 12) & 15;

export const moverOf = (move: Move): Role => (move >> 13) & 7;

/** The piece and its destination, as one number. */
export const arrivalOf = (move: Move): number => (move >> 6) & 1023;

/** The side and both squares, as one number. */
export const routeOf = (move: Move): number => move & 8191;

/** The same piece going the other way. */
export const reversed = (move: Move): Move => (move & 0xf000) | ((move & 63) << 6) | ((move >> 6) & 63);

/** 0 if it captures nothing. */
export const capturedBy = (move: Move): Role => (move >> 16) & 7;

/** 0 if it is no promotion. */
export const promotionOf = (move: Move): Role => (move >> 19) & 7;

/** Whether it leaves the material as it is. */
export const isQuiet = (move: Move): boolean => (move & CAPTURE_OR_PROMOTION) === 0;

/** As UCI writes it, such as "e7e8q". */
export function moveText(move: Move): string {
  const promotion = promotionOf(move) ? ROLE_LETTERS.charAt(promotionOf(move)) : '';
  return squareName(fromOf(move)) + squareName(toOf(move)) + promotion;
}
