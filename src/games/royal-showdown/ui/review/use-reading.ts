import { useMemo, useState } from 'react';
import { useActions } from '../../../../engine/input/use-actions';
import { nodeOf, ROOT } from '../../formats/tree';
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
  /** The same for a list of moves, which must not give away what the reader is asked to find. */
  readonly listCursor: Cursor;
  readonly focus: Focus;
  /** The move of the game that the board is at, or has branched from. */
  readonly place: number;
  /** Which of the mistakes to practise that move is, such as "1 of 4". */
  readonly count: string;
  readonly play: (move: BoardMove) => void;
  readonly actions: Omit<ReviewActions, 'playOn' | 'flip' | 'openSheet'>;
}

/** A node beyond the game's own `plies` lies in a better line, and stands for the move that the line replaces. */
function placeOf(tree: GameTree, id: NodeId, plies: number): number {
  if (id <= plies) return id;
  const parent = nodeOf(tree, id).parent ?? ROOT;
  return parent <= plies ? parent + 1 : placeOf(tree, parent, plies);
}

/** The moves worth stopping at. Inaccuracies count only in a game with nothing worse. */
function stopsIn(judgements: readonly Judgement[], side: Colour | undefined): number[] {
  const faults = judgements.flatMap(({ by, verdict }, index) =>
    isFault(verdict) && by === (side ?? by) ? [{ verdict, ply: index + 1 }] : [],
  );
  const grave = faults.filter(({ verdict }) => verdict !== 'inaccuracy');
  return (grave.length > 0 ? grave : faults).map(({ ply }) => ply);
}

/** Leaves out the better lines to `side`'s faults, except the one at `openPlace`. */
function withoutAnswers(
  tree: GameTree,
  judgements: readonly Judgement[],
  side: Colour | undefined,
  openPlace: number | null,
): GameTree {
  const nodes = tree.nodes.map((node, id) => {
    const isHidden = side !== undefined && judgements[id]?.by === side && id + 1 !== openPlace;
    return isHidden ? { ...node, children: node.children.slice(0, 1) } : node;
  });
  return { ...tree, nodes };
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
  const { trial, pose, play, hint, takeBack, end } = useTrial(tree, at, judgements, analyst);
  const place = placeOf(tree, at, plies);
  const focus = focusOf({ tree, judgements, at, place, trial });
  const openPlace = at === place ? null : place;
  const listed = useMemo(
    () => withoutAnswers(tree, judgements, side, openPlace),
    [tree, judgements, side, openPlace],
  );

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

  const stops = stopsIn(judgements, side);
  const nextFault = stops.find((ply) => ply > place);
  const count = stops.includes(place) ? `${stops.indexOf(place) + 1} of ${stops.length}` : '';
  const actions = {
    ...(nextFault !== undefined && {
      nextFault: () => cursor.goTo(nextFault),
      nextPuzzle: () => puzzleAt(nextFault),
    }),
    tryAgain: () => puzzleAt(place),
    showBest,
    hint,
    takeBack,
    backToGame: () => visit(place),
  };
  return {
    cursor,
    listCursor: { ...cursor, tree: listed },
    focus,
    place,
    count,
    play: (move) => play(move),
    actions,
  };
}
