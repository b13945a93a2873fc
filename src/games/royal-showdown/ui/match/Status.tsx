import type { ReactElement } from 'react';
import { headlineOf } from '../../rules/endings';
import { isCheck } from '../../rules/referee';
import { currentFen, sideToMove } from '../../rules/state';
import type { Colour, State } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';
import type { Rival } from '../computer/opponents';
import { verdictOf } from './verdict';

function headlineFor({ view, sides, rival, isBrief, isAborted }: Props): string {
  if (isAborted) return 'Game aborted';
  const { ending } = view;
  if (ending) return isBrief ? verdictOf(ending, sides) : headlineOf(ending, verdictOf(ending, sides));
  if (sides.length === 1 && sides[0] === sideToMove(view))
    return isCheck(currentFen(view)) ? 'You are in check' : 'Your turn';
  if (rival) return isBrief ? 'Thinking…' : `${rival.opponent.name} is thinking…`;
  const side = SIDE_NAMES[sideToMove(view)];
  return isCheck(currentFen(view)) ? `${side} is in check` : `${side}’s turn`;
}

interface Props {
  readonly view: State;
  /** The sides played from this screen. */
  readonly sides: readonly Colour[];
  readonly rival: Rival | null;
  readonly detail: string;
  readonly isBrief: boolean;
  readonly isLookingBack: boolean;
  readonly isAborted: boolean;
}

/** What goes in the top bar. */
export function Status(props: Props): ReactElement {
  const { detail, isLookingBack } = props;
  return (
    <div className="text-center">
      <p
        data-status
        className="truncate font-display text-lg leading-tight font-bold sm:text-xl short:text-base"
      >
        {isLookingBack ? 'Looking back' : headlineFor(props)}
      </p>
      <p className="truncate text-xs text-muted">{isLookingBack ? 'Tap the board to return' : detail}</p>
    </div>
  );
}
