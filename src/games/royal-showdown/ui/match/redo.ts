import { isUndo } from '../../../../engine/core/log';
import type { Entry, MoveEntry } from '../../../../engine/core/log';
import type { Move } from '../../rules/types';

function isSameMove(first: Move | undefined, second: Move): boolean {
  if (first?.type !== 'move' || second.type !== 'move') return false;
  return first.from === second.from && first.to === second.to && first.promotion === second.promotion;
}

/** The move that Redo plays. It follows from the log, so it outlasts a reload. */
export function nextRedo(log: readonly Entry<Move>[]): MoveEntry<Move> | undefined {
  const standing: MoveEntry<Move>[] = [];
  let undone: MoveEntry<Move>[] = [];
  for (const entry of log) {
    if (isUndo(entry)) {
      const taken = standing.splice(-entry.undo).filter(({ move }) => move.type === 'move');
      undone = [...taken, ...undone];
      continue;
    }
    standing.push(entry);
    // Playing the same move by hand keeps the rest of the line, and any other move drops it.
    if (entry.move.type === 'move') undone = isSameMove(undone[0]?.move, entry.move) ? undone.slice(1) : [];
  }
  return undone[0];
}
