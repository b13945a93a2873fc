import { BLACK, WHITE } from './pieces';
import type { Side } from './pieces';
import { CELLS, EAST, squareNamed, WEST } from './squares';
import type { Square } from './squares';

export interface Castle {
  /** As FEN writes the right. */
  readonly letter: string;
  /** Its bit among a position's rights. */
  readonly right: number;
  readonly side: Side;
  readonly king: Square;
  readonly rook: Square;
  /** From the king towards the rook. */
  readonly step: number;
}

export const CASTLES: readonly Castle[] = [
  { letter: 'K', right: 1, side: WHITE, king: squareNamed('e1'), rook: squareNamed('h1'), step: EAST },
  { letter: 'Q', right: 2, side: WHITE, king: squareNamed('e1'), rook: squareNamed('a1'), step: WEST },
  { letter: 'k', right: 4, side: BLACK, king: squareNamed('e8'), rook: squareNamed('h8'), step: EAST },
  { letter: 'q', right: 8, side: BLACK, king: squareNamed('e8'), rook: squareNamed('a8'), step: WEST },
];

const rightsBySquare = new Uint8Array(CELLS);
for (const { right, king, rook } of CASTLES) {
  for (const square of [king, rook]) rightsBySquare[square] = rightsTiedTo(square) | right;
}

/** The rights that are lost by any move from or to a square. */
export function rightsTiedTo(square: Square): number {
  return rightsBySquare[square] ?? 0;
}

/** Where the rook starts, given the king's move. It lands on the square that the king crosses. */
export function rookCorner(from: Square, to: Square): Square {
  return to > from ? to + EAST : to + 2 * WEST;
}
