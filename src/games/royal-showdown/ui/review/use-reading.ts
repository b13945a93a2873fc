import { useMemo, useState } from 'react';
import { useActions } from '../../../../engine/input/use-actions';
import { nodeOf, pathTo, ROOT } from '../../formats/tree';
import type { GameTree, NodeId } from '../../formats/tree';
import { annotated } from '../../review/annotate';
import type { Judgement } from '../../review/judgement';
import { isFault } from '../../review/verdicts';
import type { BoardMove, Colour } from '../../rules/types';
import { chessActions } from '../actions';
import type { RemoteAnalyst } from '../analyst';
import type { Cursor } from '../table/MoveList';
import { useCursor } from '../table/use-cursor';
import { focusOf } from './focus';
import type { Focus } from './focus';
import type { ReviewActions } from './ReviewTools';
import { useTrial } from './use-trial';

export interface Reader {
  readonly cursor: Cursor;
  readonly focus: Focus;
  /** The move of the game that the board is at, or has branched from. */
  readonly place: number;
  readonly play: (move: BoardMove) => void;
  readonly actions: Omit<ReviewActions, 'playOn' | 'flip' | 'openSheet'>;
}

/** Where the reader is in a review, and the ways to move on. Given a `side`, only its faults are visited. */
export function useReading(
  game: GameTree,
  judgements: readonly Judgement[],
  analyst: RemoteAnalyst,
  side?: Colour,
): Reader {
  const plies = game.nodes.length - 1;
  const tree = useMemo(() => annotated(game, judgements), [game, judgements]);
  const [at, setAt] = useState<NodeId>(ROOT);
  const { trial, pose, play, takeBack, end } = useTrial(tree, at, judgements, analyst);
  const focus = focusOf({ tree, plies, judgements, at, trial });
  const branchedAt = pathTo(tree, at).findLastIndex((node, id) => node === tree.nodes[id] && id <= plies);
  const place = at > plies ? branchedAt + 1 : at;

  function visit(id: NodeId): void {
    end();
    setAt(id);
  }
  // A step back from a move of one's own takes that move back.
  const isStepBack = (id: NodeId): boolean => id === (nodeOf(tree, at).parent ?? at);
  const cursor = useCursor(tree, at, (id) =>
    trial?.steps.length && isStepBack(id) ? takeBack() : visit(id),
  );
  useActions(chessActions, { undo: () => trial !== null && takeBack() });

  function puzzleAt(ply: number): void {
    setAt(ply);
    pose(ply - 1);
  }

  function showBest(): void {
    const [best] = judgements[place - 1]?.bestLine ?? [];
    const branch = nodeOf(tree, place - 1).children[1];
    if (trial && best) play(best, { ...trial, steps: [] });
    else if (branch !== undefined) cursor.goTo(branch);
  }

  const nextFault =
    1 +
    judgements.findIndex(
      ({ by, verdict }, index) => index >= place && isFault(verdict) && by === (side ?? by),
    );
  const actions = {
    ...(nextFault > 0 && { nextFault: () => cursor.goTo(nextFault), nextPuzzle: () => puzzleAt(nextFault) }),
    tryAgain: () => puzzleAt(place),
    showBest,
    takeBack,
    backToGame: () => visit(place),
  };
  return { cursor, focus, place, play: (move) => play(move), actions };
}
