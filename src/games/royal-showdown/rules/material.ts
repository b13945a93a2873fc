import { sum } from 'es-toolkit';
import { isLight } from './board';
import type { Placement } from './board';
import type { Colour, Role } from './types';

/** In pawns. */
export const WORTH: Readonly<Record<Role, number>> = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };

/** Any one of these will do, whatever else is on the board. */
const ENOUGH_TO_MATE: readonly Role[] = ['p', 'r', 'q'];

/** How far this side is ahead, in pawns. */
export function materialLead(placement: Placement, colour: Colour): number {
  return sum([...placement.values()].map((piece) => WORTH[piece.role] * (piece.colour === colour ? 1 : -1)));
}

/** Whether this side has the pieces to mate, even if only with the other's help. */
export function couldMate(placement: Placement, colour: Colour): boolean {
  for (const piece of placement.values()) {
    if (piece.colour === colour && ENOUGH_TO_MATE.includes(piece.role)) return true;
  }
  const army = [...placement].filter(([, { role }]) => role !== 'k');
  const own = army.filter(([, piece]) => piece.colour === colour).map(([, { role }]) => role);
  const theirs = army.filter(([, piece]) => piece.colour !== colour).map(([, { role }]) => role);
  if (own.length === 0) return false;

  // A lone knight needs the king hemmed in by its own men, and a queen that near could take the knight.
  if (own.length === 1 && own[0] === 'n') return theirs.some((role) => role !== 'q');
  if (own.some((role) => role !== 'b')) return true;

  // Bishops of one shade need a blocker on the other shade that cannot step into the check.
  const shades = new Set(army.filter(([, { role }]) => role === 'b').map(([square]) => isLight(square)));
  return shades.size > 1 || theirs.some((role) => role === 'p' || role === 'n');
}
