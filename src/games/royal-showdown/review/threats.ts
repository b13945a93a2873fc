import { placementOf, turnOf } from '../rules/board';
import { WORTH } from '../rules/material';
import { refereeAt } from '../rules/referee';
import { opponentOf } from '../rules/types';
import type { Piece, Ply, Square } from '../rules/types';
import { ROLE_NAMES } from '../rules/words';

/** Whether the piece on a square could be taken at a profit by one of these. */
export function isPrey(fen: string, square: Square, piece: Piece, hunters: readonly Square[]): boolean {
  const referee = refereeAt(fen);
  if (piece.role === 'k' || !referee.isAttacked(square, piece.colour)) return hunters.length > 0;
  const roles = hunters.flatMap((hunter) => referee.get(hunter)?.type ?? []);
  return roles.some((role) => role !== 'k' && WORTH[role] < WORTH[piece.role]);
}

/** What the piece that moved now threatens to take. */
export function preyOf({ fen, to }: Ply): [Square, Piece][] {
  const referee = refereeAt(fen);
  const victim = turnOf(fen);
  return [...placementOf(fen)].filter(([square, piece]) => {
    if (piece.colour !== victim) return false;
    return referee.attackers(square, opponentOf(victim)).includes(to) && isPrey(fen, square, piece, [to]);
  });
}

/** Such as "king and rook", if the piece that moved threatens two that are not pawns. */
export function forkedBy(ply: Ply): string | null {
  const [first, second] = preyOf(ply).flatMap(([, { role }]) => (role === 'p' ? [] : ROLE_NAMES[role]));
  if (!first || !second) return null;
  return first === second ? `two ${first}s` : `${first} and ${second}`;
}
