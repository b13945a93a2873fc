import { range, takeWhile } from 'es-toolkit';
import { itemAt } from '../../../engine/core/arrays';
import type { Settled } from '../rules/cascade';
import { boardAfter, cascadeOf, refusalOf, seatToMove, swappingFault, trayToPlay } from '../rules/moves';
import { tilesOf } from '../rules/stack';
import type { Stack } from '../rules/stack';
import type { View } from '../rules/state';
import { moveFor } from './selection';
import type { HandState, Holding } from './selection';
import { NO_MARKS } from './table-model';
import type { Marks } from './table-model';

export interface Preview {
  readonly marks: Marks;
  /** The board as the move under the pointer would leave it, and what that would set off. */
  readonly outcome: { readonly before: readonly Stack[]; readonly settled: Settled } | null;
}

function isOpen(view: View, holding: Holding, cell: number): boolean {
  const move = moveFor(holding, cell);
  const stack = itemAt(view.stacks, cell);
  if (!move) return tilesOf(stack) !== '' && swappingFault(stack) === null;
  return refusalOf(view, seatToMove(view), move) === null;
}

/** Asks the rules what using the selection on its target would do. */
export function previewOf(view: View, { holding, target }: Pick<HandState, 'holding' | 'target'>): Preview {
  if (!holding) return { marks: NO_MARKS, outcome: null };
  const open = range(view.stacks.length).filter((cell) => isOpen(view, holding, cell));
  const selectedSlot = holding.type === 'place' ? holding.slot : null;
  const lifted = holding.type === 'swap' ? holding.from : null;
  const marks = { ...NO_MARKS, selectedSlot, open, lifted };
  if (target === null) return { marks, outcome: null };

  const move = moveFor(holding, target);
  if (!move || target === lifted) return { marks: { ...marks, ringed: [target] }, outcome: null };
  if (!open.includes(target)) return { marks: { ...marks, refused: target }, outcome: null };

  const settled = cascadeOf(view, move);
  const stack = selectedSlot === null ? null : itemAt(trayToPlay(view), selectedSlot);
  return {
    outcome: { before: boardAfter(view, move).stacks, settled },
    marks: {
      ...marks,
      ringed: [target],
      ghost: stack === null ? null : { cell: target, stack },
      // Arrows after a ring's turn would start from the wrong stacks. The badges still show how it all ends.
      merges: takeWhile(settled.events, ({ type }) => type !== 'turn').filter(
        (event) => event.type === 'gather',
      ),
    },
  };
}

/** Only the selection shows, as the board displayed is not yet the one that the move would meet. */
export function previewWhileAnimating(holding: Holding | null): Preview {
  const selectedSlot = holding?.type === 'place' ? holding.slot : null;
  return { marks: { ...NO_MARKS, selectedSlot }, outcome: null };
}
