import { Lightbulb } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { Portrait } from '../../art/portraits/Portrait';
import type { State } from '../../rules/types';
import { banterOf } from '../computer/banter';
import type { Rival } from '../computer/opponents';
import css from '../styles/index.module.css';

/** Whether the last thing to happen was the refusal of a draw, by word or by moving. */
function useWasDrawDeclined(view: State): boolean {
  const [seen, setSeen] = useState({ view, wasRebuffed: false });
  if (seen.view !== view) {
    const hasLapsed = seen.view.drawOffer !== null && view.drawOffer === null;
    setSeen({ view, wasRebuffed: hasLapsed && view.entries > seen.view.entries });
  }
  return seen.wasRebuffed;
}

interface Props {
  readonly view: State;
  readonly hint: string;
  readonly rival: Rival | null;
}

/** A hint, or a word from the computer, laid over the top of the score sheet. */
export function Remark(props: Props): ReactElement {
  const { hint, rival } = props;
  const wasRebuffed = useWasDrawDeclined(props.view);
  const text = hint || (rival && banterOf(props.view, rival, wasRebuffed));
  return (
    <div role="status">
      {text && (
        <p key={text} className={css.aside}>
          {hint || !rival ? (
            <Lightbulb aria-hidden className={`${css.asideIcon} p-1.5`} />
          ) : (
            <Portrait id={rival.opponent.id} className={css.asideIcon} />
          )}
          {text}
        </p>
      )}
    </div>
  );
}
