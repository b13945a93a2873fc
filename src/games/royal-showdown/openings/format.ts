/* The opening index is written by the build and read by the page. This file is all that they share. */

export const OPENINGS_FILE = 'openings.json';

/** A position: its key, its ECO code and name ('' between named ones), and its moves in SAN, main line first. */
export type BookRow = readonly [key: string, eco: string, name: string, moves: string];

/** A short hash (32-bit FNV-1a) of the pieces, the turn and the castling rights. */
export function bookKey(fen: string): string {
  let hash = 0x811c9dc5;
  for (const letter of fen.split(' ', 3).join(' ')) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
