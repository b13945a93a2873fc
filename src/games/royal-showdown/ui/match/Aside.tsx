import { Lightbulb } from 'lucide-react';
import type { ReactElement } from 'react';
import { Portrait } from '../../art/portraits/Portrait';
import { opponentOf } from '../../rules/types';
import type { State } from '../../rules/types';
import type { Rival } from '../computer/opponents';
import { useRebuff } from './use-rebuff';

interface Props {
  readonly view: State;
  readonly hint: string;
  readonly rival: Rival | null;
}

function speechOf({ view, rival }: Props, wasRebuffed: boolean): string | null {
  if (!rival || view.ending) return null;
  if (view.drawOffer === opponentOf(rival.colour)) return 'A draw? I will answer on my move.';
  if (wasRebuffed) return 'No draw, thank you. Let us play on.';
  return view.plies.length < 2 ? rival.opponent.greeting : null;
}

/** A hint, or a word from the computer, laid over the top of the score sheet. */
export function Aside(props: Props): ReactElement {
  const { hint, rival } = props;
  const wasRebuffed = useRebuff(props.view);
  const text = hint || speechOf(props, wasRebuffed);
  return (
    <div role="status">
      {text && (
        <p key={text} className="aside">
          {hint || !rival ? (
            <Lightbulb aria-hidden className="aside-icon p-1.5" />
          ) : (
            <Portrait id={rival.opponent.id} className="aside-icon" />
          )}
          {text}
        </p>
      )}
    </div>
  );
}
