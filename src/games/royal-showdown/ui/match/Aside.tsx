import { Lightbulb } from 'lucide-react';
import type { ReactElement } from 'react';
import { Portrait } from '../../art/portraits/Portrait';
import type { State } from '../../rules/types';
import { banterOf } from '../computer/banter';
import type { Rival } from '../computer/opponents';
import { useRebuff } from './use-rebuff';

interface Props {
  readonly view: State;
  readonly hint: string;
  readonly rival: Rival | null;
}

/** A hint, or a word from the computer, laid over the top of the score sheet. */
export function Aside(props: Props): ReactElement {
  const { hint, rival } = props;
  const wasRebuffed = useRebuff(props.view);
  const text = hint || (rival && banterOf(props.view, rival, wasRebuffed));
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
