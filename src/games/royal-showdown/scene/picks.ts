import { placementOf, turnOf } from '../rules/board';
import { castlingTarget, legalPlies } from '../rules/referee';
import { hiddenFault, whyIllegal } from '../rules/refusals';
import type { BoardMove, Ply, Square } from '../rules/types';
import type { Intent } from './intent';
import { premoveTargets } from './premoves';

/** A square that the selected piece may go to. */
export type Target = Pick<Ply, 'to' | 'captured'>;

/** What a tap or a drop asks for. */

const DESELECT: Intent = { kind: 'select', square: null };

export function targetsOf(fen: string, from: Square, isItsTurn: boolean): readonly Target[] {
  if (isItsTurn) return legalPlies(fen, from);
  const placement = placementOf(fen);
  return premoveTargets(fen, from).map((to) => ({ to, captured: placement.get(to)?.role }));
}

function legalIntent(fen: string, move: BoardMove): Intent | null {
  const ply = legalPlies(fen, move.from).find(({ to }) => to === move.to);
  return ply ? { kind: ply.promotion ? 'promote' : 'move', move } : null;
}

export function tapIntent(fen: string, selected: Square | null, square: Square): Intent {
  if (square === selected) return DESELECT;
  const piece = placementOf(fen).get(square);
  // The king and then its rook is a change of mind here. A drag castles that way.
  if (piece?.colour === turnOf(fen)) return { kind: 'select', square };
  if (!selected) {
    return piece ? { kind: 'refuse', reason: whyIllegal(fen, { from: square, to: square }) } : DESELECT;
  }
  const move = { from: selected, to: square };
  const legal = legalIntent(fen, move);
  if (legal) return legal;
  // A tap where the piece could never go only puts it down, and needs no lecture.
  const reason = hiddenFault(fen, move);
  return reason ? { kind: 'refuse', reason } : DESELECT;
}

/** `square` is undefined for a drop off the board. */
export function dropIntent(fen: string, from: Square, square: Square | undefined): Intent {
  if (!square) return DESELECT;
  if (square === from) return { kind: 'select', square };
  const move = { from, to: castlingTarget(fen, from, square) };
  return legalIntent(fen, move) ?? { kind: 'refuse', reason: whyIllegal(fen, move) };
}
