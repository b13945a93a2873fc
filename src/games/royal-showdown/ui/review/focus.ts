import type { Shape } from '../../formats/comments';
import { nodeOf } from '../../formats/tree';
import type { GameTree, NodeId } from '../../formats/tree';
import type { Judgement } from '../../review/judgement';
import { isFault } from '../../review/verdicts';
import type { Colour, Ply } from '../../rules/types';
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
    | { readonly kind: 'line'; readonly ply: Ply; readonly advice: string }
    | { readonly kind: 'puzzle'; readonly ply: Ply; readonly judgement: Judgement; readonly trial: Trial }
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
  if (trial && played && judgement) return { ...scene, kind: 'puzzle', ply: played, judgement, trial };
  if (!ply) return { ...scene, kind: 'start' };
  if (at !== place) return { ...scene, kind: 'line', ply, advice: judgement?.advice ?? '' };
  return { ...scene, kind: 'played', ply, judgement, score: judgement?.score ?? null };
}

/** The reader's own fault keeps its better move back until they have tried for it, or asked. */
export function hidesAdvice(focus: Focus, side: Colour | undefined): boolean {
  return (
    focus.kind === 'played' &&
    focus.judgement !== null &&
    focus.judgement.by === side &&
    isFault(focus.judgement.verdict)
  );
}

/** Red for a move that will not do; green for the better one, or a ring on its piece. */
export function arrowsFor(focus: Focus, side: Colour | undefined): Shape[] {
  if (!('judgement' in focus) || !focus.judgement || !isFault(focus.judgement.verdict)) return [];
  const [best] = focus.judgement.bestLine;
  if (!best || hidesAdvice(focus, side)) return [];
  if (focus.kind !== 'puzzle') return [{ from: best.from, to: best.to, brush: 'green' }];
  const { from, to } = focus.trial.miss?.ply ?? focus.ply;
  const wrong: Shape = { from, to, brush: 'red' };
  return focus.trial.isHinted ? [wrong, { from: best.from, to: best.from, brush: 'green' }] : [wrong];
}
