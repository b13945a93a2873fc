import { Flag, Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Colour } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';
import css from '../styles/index.module.css';
import { clockText } from '../time-controls';

interface Props {
  readonly colour: Colour;
  readonly ms: number;
  readonly isRunning?: boolean;
  readonly isLow?: boolean;
}

export function ClockFace({ colour, ms, isRunning, isLow }: Props): ReactElement {
  const Warning = ms === 0 ? Flag : Hourglass;
  return (
    <div
      role="timer"
      aria-label={`${SIDE_NAMES[colour]}’s clock`}
      className={css.clock}
      data-running={isRunning || undefined}
      data-low={isLow || undefined}
      data-fallen={ms === 0 || undefined}
    >
      {isLow && <Warning aria-hidden />}
      {clockText(ms)}
    </div>
  );
}
