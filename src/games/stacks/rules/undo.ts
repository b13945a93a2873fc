import { itemAt } from '../../../engine/core/arrays';
import type { Seat } from '../../../engine/core/contract';
import { isUndo } from '../../../engine/core/log';
import type { Entry } from '../../../engine/core/log';
import type { Setup } from './setup';
import type { Move, View } from './state';

/** Walks the log back to the start of the level in which the last move was played. */
function usedUndoThisLevel({ moves, lastMoveLevelStart }: View, log: readonly Entry<Move>[]): boolean {
  let movesLeft = moves - lastMoveLevelStart;
  for (let index = log.length - 1; index >= 0 && movesLeft >= 0; index--) {
    if (isUndo(itemAt(log, index))) return true;
    movesLeft--;
  }
  return false;
}

/** Where everyone is dealt the same stacks, an undo would be a look at the next ones. */
export function hasUndo({ mode, short }: Setup): boolean {
  return mode !== 'daily' && !short;
}

/** The log decides, not the state, so that an undo restores the state exactly. */
export function undoable(view: View, log: readonly Entry<Move>[], seat: Seat): number {
  const { mode } = view.setup;
  const last = log.at(-1);
  if (!last || isUndo(last) || last.seat !== seat || !hasUndo(view.setup)) return 0;
  return mode === 'challenge' && usedUndoThisLevel(view, log) ? 0 : 1;
}
