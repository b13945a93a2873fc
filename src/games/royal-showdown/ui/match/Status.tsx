import type { ReactElement } from 'react';
import { headlineOf } from '../../rules/endings';
import { isCheck } from '../../rules/referee';
import { currentFen, sideToMove } from '../../rules/state';
import type { Colour, State } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';

function headlineFor(view: State, sides: readonly Colour[], isBrief: boolean): string {
  const { ending } = view;
  if (ending && !isBrief) return headlineOf(ending);
  if (ending) return ending.winner ? `${SIDE_NAMES[ending.winner]} wins` : 'Draw';
  if (sides.length === 1 && sides[0] === sideToMove(view))
    return isCheck(currentFen(view)) ? 'You are in check' : 'Your turn';
  const side = SIDE_NAMES[sideToMove(view)];
  return isCheck(currentFen(view)) ? `${side} is in check` : `${side}’s turn`;
}

interface Props {
  readonly view: State;
  /** The sides played from this screen. */
  readonly sides: readonly Colour[];
  readonly detail: string;
  readonly isBrief: boolean;
  readonly isLookingBack: boolean;
}

/** What goes in the top bar. */
export function Status({ view, sides, detail, isBrief, isLookingBack }: Props): ReactElement {
  return (
    <div className="text-center">
      <p data-status className="truncate font-display text-lg leading-tight font-bold sm:text-xl">
        {isLookingBack ? 'Looking back' : headlineFor(view, sides, isBrief)}
      </p>
      <p className="truncate text-xs text-muted">{isLookingBack ? 'Tap the board to return' : detail}</p>
    </div>
  );
}
