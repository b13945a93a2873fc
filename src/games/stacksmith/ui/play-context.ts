import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Match } from '../../../engine/core/match';
import { sayRefused } from '../../../ui/feedback/notify';
import type { Decision, Stacksmith } from '../rules/game';
import type { BoardView } from '../scene/board-scene';
import type { Feed, Shown } from '../scene/feed';

export interface Play {
  readonly match: Match<Stacksmith>;
  readonly feed: Feed;
}

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = use(PlayContext);
  if (!play) throw new Error('This part belongs inside a Stacksmith screen');
  return play;
}

/** The view changes sixty times a second, so each part takes only the fields that it shows. */
export function useShown<Slice>(select: (shown: Shown) => Slice): Slice {
  return useStore(usePlay().feed.store, useShallow(select));
}

export function useBoard<Slice>(select: (board: BoardView) => Slice): Slice {
  return useShown(({ board }) => {
    if (!board) throw new Error('This part belongs in a fight');
    return select(board);
  });
}

/** Returns a function that makes a decision, or says why it cannot be made. */
export function useDecide(): (decision: Decision) => void {
  const { match } = usePlay();
  return (decision) => {
    void match
      .submit(match.seats[0] ?? 0, decision)
      .then((refusal) => refusal && sayRefused(refusal.refused));
  };
}
