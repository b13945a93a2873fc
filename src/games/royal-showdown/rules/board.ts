import { DEFAULT_POSITION, SQUARES } from 'chess.js';
import { itemAt } from '../../../engine/core/arrays';
import { ROLES } from './types';
import type { Colour, Piece, Square } from './types';

export { SQUARES };
export const START = DEFAULT_POSITION;

export type Placement = ReadonlyMap<Square, Piece>;

/** From 0 for the a-file. */
export function fileOf(square: string): number {
  return square.charCodeAt(0) - 'a'.charCodeAt(0);
}

/** From 0 for the first rank. */
export function rankOf(square: Square): number {
  return Number(square.charAt(1)) - 1;
}

export function squareAt(file: number, rank: number): Square | undefined {
  return file >= 0 && file < 8 ? SQUARES[(7 - rank) * 8 + file] : undefined;
}

export function isSquare(text: string): text is Square {
  return /^[a-h][1-8]$/.test(text);
}

export function isLight(square: Square): boolean {
  return (fileOf(square) + rankOf(square)) % 2 === 1;
}

function field(fen: string, index: number): string {
  return itemAt(fen.split(' '), index);
}

const PIECES_BY_LETTER = new Map<string, Piece>(
  ROLES.flatMap((role) => [
    [role.toUpperCase(), { role, colour: 'w' }],
    [role, { role, colour: 'b' }],
  ]),
);

export function placementOf(fen: string): Placement {
  const placement = new Map<Square, Piece>();
  let index = 0;
  for (const letter of field(fen, 0)) {
    if (letter === '/') continue;
    const piece = PIECES_BY_LETTER.get(letter);
    if (piece) placement.set(itemAt(SQUARES, index), piece);
    index += piece ? 1 : Number(letter);
  }
  return placement;
}

export function kingOf(placement: Placement, colour: Colour): Square | undefined {
  return [...placement].find(([, piece]) => piece.role === 'k' && piece.colour === colour)?.[0];
}

export function turnOf(fen: string): Colour {
  return field(fen, 1) === 'w' ? 'w' : 'b';
}

/** Plies since the last capture or pawn move. */
export function quietPliesOf(fen: string): number {
  return Number(field(fen, 4));
}

export function moveNumberOf(fen: string): number {
  return Number(field(fen, 5));
}

/** What makes two positions the same: the pieces, the turn, and the rights that can really be used. */
export function identityOf(fen: string): string {
  return fen.split(' ', 4).join(' ');
}
