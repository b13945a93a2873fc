import { useMemo, useState } from 'react';
import type { Match, Snapshot } from '../../../../engine/core/match';
import type { Showdown } from '../../rules/types';
import type { Cursor } from '../table/MoveList';
import { useCursor } from '../table/use-cursor';
import { treeOf } from './links';

/** A cursor on a match. It rests on the latest move, and goes back there whenever the log grows. */
export function useHistory(match: Match<Showdown>, { view, position }: Snapshot<Showdown>): Cursor {
  const [visit, setVisit] = useState({ position, at: view.plies.length });
  if (visit.position !== position) setVisit({ position, at: view.plies.length });
  const tree = useMemo(() => treeOf(match, view), [match, view]);
  return useCursor(tree, Math.min(visit.at, view.plies.length), (at) => setVisit({ position, at }));
}
