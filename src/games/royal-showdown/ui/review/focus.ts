import type { Shape } from '../../formats/comments';
import { nodeOf } from '../../formats/tree';
import type { GameTree, NodeId } from '../../formats/tree';
import type { Judgement } from '../../review/judgement';
import { isFault } from '../../review/verdicts';
import type { Ply } from '../../rules/types';
import type { Trial } from './use-trial';

/** What the board and the commentary are about. */
export type Focus = { readonly fen: string; readonly lastMove: Ply | null } & (
  | { readonly kind: 'start' }
  | { readonly kind: 'line'; readonly ply: Ply }
  | { readonly kind: 'puzzle'; readonly ply: Ply; readonly judgement: Judgement }
  | { readonly kind: 'played' | 'answer' | 'tried'; readonly ply: Ply; readonly judgement: Judgement | null }
);

export interface Reading {
  /** The game with the review written in. Its first `plies` nodes after the root are the moves that were played. */
  readonly tree: GameTree;
  readonly plies: number;
  readonly judgements: readonly Judgement[];
  readonly at: NodeId;
  readonly trial: Trial | null;
}

export function focusOf({ tree, plies, judgements, at, trial }: Reading): Focus {
  const step = trial?.steps.at(-1);
  if (trial && step) {
    const kind = trial.isPuzzle && trial.steps.length === 1 ? 'answer' : 'tried';
    return { kind, fen: step.ply.fen, lastMove: step.ply, ...step };
  }
  const { fen, ply } = nodeOf(tree, trial?.from ?? at);
  const fault = trial && judgements[trial.from];
  const played = fault && nodeOf(tree, trial.from + 1).ply;
  if (played) return { kind: 'puzzle', fen, lastMove: ply, ply: played, judgement: fault };
  if (!ply) return { kind: 'start', fen, lastMove: null };
  if (at > plies) return { kind: 'line', fen, lastMove: ply, ply };
  return { kind: 'played', fen, lastMove: ply, ply, judgement: judgements[at - 1] ?? null };
}

/** Red for the move to improve on, or the reply that punishes it; green for the better one. */
export function arrowsFor(focus: Focus): Shape[] {
  if (focus.kind === 'puzzle') return [{ from: focus.ply.from, to: focus.ply.to, brush: 'red' }];
  if (!('judgement' in focus) || !focus.judgement || !isFault(focus.judgement.verdict)) return [];
  const { best, played } = focus.judgement.assessment;
  const [move, brush] =
    focus.kind === 'answer' ? ([played.moves[1], 'red'] as const) : ([best.moves[0], 'green'] as const);
  return move ? [{ from: move.from, to: move.to, brush }] : [];
}
