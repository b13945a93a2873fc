import { fileOf, placementOf, rankOf, SQUARES } from '../rules/board';
import { castlingTarget } from '../rules/referee';
import type { BoardMove, Colour, Piece, Square } from '../rules/types';
import type { Intent } from './intent';

/** Lets one side choose its next move while the other is still thinking. */
export interface Premoving {
  readonly colour: Colour;
  readonly move: BoardMove | null;
  readonly onChange: (move: BoardMove | null) => void;
}

function mayCastle(fen: string, colour: Colour, to: Square): boolean {
  const letter = fileOf(to) === 6 ? 'k' : 'q';
  return fen.split(' ')[2]?.includes(colour === 'w' ? letter.toUpperCase() : letter) ?? false;
}

function hasGait(fen: string, { role, colour }: Piece, from: Square, to: Square): boolean {
  const across = Math.abs(fileOf(to) - fileOf(from));
  const ahead = (rankOf(to) - rankOf(from)) * (colour === 'w' ? 1 : -1);
  const along = Math.abs(ahead);
  switch (role) {
    case 'p':
      return ahead === 1
        ? across <= 1
        : ahead === 2 && across === 0 && rankOf(from) === (colour === 'w' ? 1 : 6);
    case 'n':
      return across * along === 2;
    case 'b':
      return across === along;
    case 'r':
      return across * along === 0;
    case 'q':
      return across === along || across * along === 0;
    case 'k':
      return Math.max(across, along) === 1 || (across === 2 && along === 0 && mayCastle(fen, colour, to));
  }
}

/** Wherever the piece could go on an empty board, as any square may have changed by its turn. */
export function premoveTargets(fen: string, from: Square): Square[] {
  const piece = placementOf(fen).get(from);
  return piece ? SQUARES.filter((to) => to !== from && hasGait(fen, piece, from, to)) : [];
}

/** A premove may land on one's own piece, to take back there. A pawn that promotes becomes a queen. */
export function premoveIntent(
  fen: string,
  colour: Colour,
  from: Square | null,
  square: Square | undefined,
): Intent {
  const placement = placementOf(fen);
  if (from && square && premoveTargets(fen, from).includes(square)) {
    const promotes = placement.get(from)?.role === 'p' && rankOf(square) % 7 === 0;
    return { kind: 'move', move: { from, to: square, ...(promotes && { promotion: 'q' }) } };
  }
  return { kind: 'select', square: square && placement.get(square)?.colour === colour ? square : null };
}

export function premoveDropIntent(
  fen: string,
  colour: Colour,
  from: Square,
  square: Square | undefined,
): Intent {
  return premoveIntent(fen, colour, from, square && castlingTarget(fen, from, square));
}
