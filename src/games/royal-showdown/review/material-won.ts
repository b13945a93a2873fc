/* What a line of play wins, in words. */

import { sum } from 'es-toolkit';
import { WORTH } from '../rules/material';
import { tryMove } from '../rules/referee';
import { ROLES } from '../rules/types';
import type { BoardMove, Ply, Role } from '../rules/types';
import { ROLE_NAMES } from '../rules/words';

/** A reader can follow about this many plies, and then the trade that they end in. */
const HORIZON = 4;
const COUNTS = ['a', 'two', 'three', 'four'];

export interface MaterialWon {
  /** In pawns, for the side that starts the line. */
  readonly net: number;
  /** What the side that comes out ahead gets, such as "a rook for a knight". */
  readonly words: string;
}

export function playedOut(fen: string, moves: readonly BoardMove[]): Ply[] {
  const plies: Ply[] = [];
  for (const move of moves) {
    const ply = tryMove(plies.at(-1)?.fen ?? fen, move);
    if (!ply) break;
    plies.push(ply);
  }
  return plies;
}

/** The start of a line, cut where no capture is about to be made. */
export function withinSight(plies: readonly Ply[]): readonly Ply[] {
  const calm = plies.findIndex(({ captured }, index) => index >= HORIZON && !captured);
  return calm < 0 ? plies : plies.slice(0, calm);
}

/** A move, and the captures that follow it without a break. */
export function firstExchange(plies: readonly Ply[]): readonly Ply[] {
  const calm = plies.findIndex(({ captured }, index) => index > 0 && !captured);
  return calm < 0 ? plies : plies.slice(0, calm);
}

/** The replies to a move, as far as the last capture in sight. */
export function proofOf(plies: readonly Ply[]): string {
  const seen = withinSight(plies);
  const replies = seen.slice(1, seen.findLastIndex(({ captured }) => captured) + 1);
  return replies.map(({ san }) => san).join(' ');
}

function listed(roles: readonly Role[]): string {
  const groups = ROLES.filter((role) => roles.includes(role)).map((role) => {
    const { length } = roles.filter((other) => other === role);
    if (length === 1) return `${role === 'q' ? 'the' : 'a'} ${ROLE_NAMES[role]}`;
    return `${COUNTS[length - 1] ?? length} ${ROLE_NAMES[role]}s`;
  });
  return groups.join(' and ');
}

/** Leaves out whatever was traded for its equal. */
function surplus(taken: readonly Role[], given: readonly Role[]): Role[] {
  const owed = given.map((role) => WORTH[role]);
  return taken.filter((role) => {
    const match = owed.indexOf(WORTH[role]);
    if (match >= 0) owed.splice(match, 1);
    return match < 0;
  });
}

export function materialWonBy(line: readonly Ply[]): MaterialWon {
  const plies = withinSight(line);
  const takenBy = (parity: number): Role[] =>
    plies.flatMap(({ captured }, index) => (captured && index % 2 === parity ? captured : []));
  const [won, lost] = [surplus(takenBy(0), takenBy(1)), surplus(takenBy(1), takenBy(0))];
  const net = sum(won.map((role) => WORTH[role])) - sum(lost.map((role) => WORTH[role]));
  const [more, less] = net >= 0 ? [won, lost] : [lost, won];
  return { net, words: less.length > 0 ? `${listed(more)} for ${listed(less)}` : listed(more) };
}
