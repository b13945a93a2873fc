import { menuActions } from '../../../../engine/input/actions';
import { deviceOf } from '../../../../engine/input/controls';
import type { Press } from '../../../../engine/input/router';
import { useActions } from '../../../../engine/input/use-actions';
import { lineAfter, nodeOf, ROOT } from '../../formats/tree';
import type { NodeId } from '../../formats/tree';
import { chessActions } from '../actions';
import type { Cursor } from './MoveList';

export type Step = 'first' | 'previous' | 'next' | 'last';

/** Where each step leads; the cursor's own node if it leads nowhere. */
export function stepsFrom({ tree, at }: Cursor): Record<Step, NodeId> {
  const line = lineAfter(tree, at);
  return {
    first: ROOT,
    previous: nodeOf(tree, at).parent ?? at,
    next: line[0] ?? at,
    last: line.at(-1) ?? at,
  };
}

/** Left and Right step through the game, except among the squares, where they move from one to the next. */
export function useStepKeys(cursor: Cursor): void {
  const go = (step: Step): void => cursor.goTo(stepsFrom(cursor)[step]);
  useActions(chessActions, {
    first: () => go('first'),
    previous: () => go('previous'),
    next: () => go('next'),
    last: () => go('last'),
  });

  function arrow(step: Step, { control }: Press): boolean {
    const isOnBoard = document.activeElement?.matches('[data-square]');
    if (deviceOf(control) !== 'keyboard' || isOnBoard || cursor.tree.nodes.length === 1) return false;
    go(step);
    return true;
  }
  useActions(menuActions, {
    left: (press) => arrow('previous', press),
    right: (press) => arrow('next', press),
  });
}
