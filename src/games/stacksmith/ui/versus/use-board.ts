import { use } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import type { Board } from '../../rules/duel/state';
import { useDuel, WellContext } from '../live-context';

/** The board that a part belongs to, in a versus round. */
export function useBoard<Slice>(select: (board: Board) => Slice): Slice {
  const seat = use(WellContext);
  return useDuel(({ phase }) => {
    if (phase.kind !== 'round') throw new Error('This part belongs in a round');
    return select(itemAt(phase.boards, seat));
  });
}
