import { sideToMove } from '../../rules/state';
import { opponentOf } from '../../rules/types';
import type { Ply, State } from '../../rules/types';
import type { Rival } from './opponents';

function isHeavyLoss(ply: Ply | undefined): boolean {
  return ply?.captured === 'q' || ply?.captured === 'r';
}

/** A word on the last move by each side, when one of them won a queen or a rook for less. */
function reactionTo({ plies }: State, { opponent }: Rival): string | null {
  const [earlier, yours, own] = [plies.at(-3), plies.at(-2), plies.at(-1)];
  if (own?.captured === yours?.captured) return null;
  if (isHeavyLoss(own) && yours?.captured !== 'q') return opponent.onTaking;
  return isHeavyLoss(yours) && !isHeavyLoss(earlier) ? opponent.onBeingRobbed : null;
}

/** What the computer has to say just now, if anything. */
export function banterOf(view: State, rival: Rival, hasRefusedDraw: boolean): string | null {
  const isThinking = sideToMove(view) === rival.colour;
  if (view.ending) return null;
  if (view.drawOffer === opponentOf(rival.colour)) return 'A draw? Let me see…';
  if (hasRefusedDraw) return 'No draw, thank you. Let us play on.';
  if (view.plies.length < 2) return rival.opponent.greeting;
  return isThinking ? null : reactionTo(view, rival);
}
