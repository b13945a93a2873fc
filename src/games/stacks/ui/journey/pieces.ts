export const DIORAMA_PIECES = 16;
const FIRST_PIECE_TILES = 60;
/** A world's twenty levels burst about as many tiles as its diorama takes. */
const TILES_PER_PIECE = 135;

/** How many pieces so many tiles have built, with the share of the next one after the point. */
export function piecesBuiltBy(tiles: number): number {
  if (tiles < FIRST_PIECE_TILES) return tiles / FIRST_PIECE_TILES;
  return Math.min(DIORAMA_PIECES, 1 + (tiles - FIRST_PIECE_TILES) / TILES_PER_PIECE);
}

export function tilesToNextPiece(tiles: number): number {
  return FIRST_PIECE_TILES + Math.floor(piecesBuiltBy(tiles)) * TILES_PER_PIECE - tiles;
}
