import type { Shape } from '../../formats/comments';
import { nodeOf } from '../../formats/tree';
import type { GameTree, NodeId } from '../../formats/tree';
import type { Judgement } from '../../review/judgement';
import { isFault } from '../../review/verdicts';
import type { Ply } from '../../rules/types';
import type { Trial } from './use-trial';

interface Scene {
  readonly fen: string;
  readonly lastMove: Ply | null;
  /** For White; null until it is known. */
  readonly score: number | null;
}

/** What the board and the commentary are about. */
export type Focus = Scene &
  (
    | { readonly kind: 'start' }
    | { readonly kind: 'line'; readonly ply: Ply }
    | { readonly kind: 'puzzle'; readonly ply: Ply; readonly judgement: Judgement }
    | {
        readonly kind: 'played' | 'answer' | 'tried';
        readonly ply: Ply;
        readonly judgement: Judgement | null;
      }
  );

export interface Reading {
  /** The game with the review written in. The moves that were played are its first nodes, in order. */
  readonly tree: GameTree;
  readonly judgements: readonly Judgement[];
  readonly at: NodeId;
  /** The move of the game that `at` is, or is an alternative to. */
  readonly place: number;
  readonly trial: Trial | null;
}

export function focusOf({ tree, judgements, at, place, trial }: Reading): Focus {
  const step = trial?.steps.at(-1);
  if (trial && step) {
    const kind = trial.isPuzzle && trial.steps.length === 1 ? 'answer' : 'tried';
    return { kind, fen: step.ply.fen, lastMove: step.ply, score: step.judgement?.score ?? null, ...step };
  }
  const { fen, ply } = nodeOf(tree, trial?.from ?? at);
  const judgement = judgements[Math.max(0, place - 1)] ?? null;
  const scene = { fen, lastMove: ply, score: judgement?.scoreBefore ?? null };
  const played = nodeOf(tree, place).ply;
  if (trial && played && judgement) return { ...scene, kind: 'puzzle', ply: played, judgement };
  if (!ply) return { ...scene, kind: 'start' };
  if (at !== place) return { ...scene, kind: 'line', ply };
  return { ...scene, kind: 'played', ply, judgement, score: judgement?.score ?? null };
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
