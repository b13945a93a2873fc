import { announce } from '../../../../ui/feedback/notify';
import { nodeOf } from '../../formats/tree';
import type { GameTree, NodeId } from '../../formats/tree';
import { spokenPly } from '../../rules/words';
import type { Cursor } from './MoveList';
import { soundPly } from './ply-sound';
import { useStepKeys } from './stepping';

/** A place in a game that the keys, the buttons and the move list all move, with sound and speech. */
export function useCursor(tree: GameTree, at: NodeId, moveTo: (id: NodeId) => void): Cursor {
  function goTo(id: NodeId): void {
    if (id === at) return;
    const { ply, parent } = nodeOf(tree, id);
    if (ply && parent === at) soundPly(ply);
    if (ply) announce(spokenPly(ply));
    moveTo(id);
  }
  const cursor = { tree, at, goTo };
  useStepKeys(cursor);
  return cursor;
}
