import type { ReactElement } from 'react';
import { useEffect } from 'react';
import { playSound } from '../../../../engine/audio/mixer';
import { COUNT } from '../../scene/sounds';
import { useShown } from '../live-context';
import css from '../styles/index.module.css';
import { secondsLeftOf } from '../time-limit';

const COUNT_FROM = 10;

/** Counts out a timed game behind the stack, as a player's eyes never leave the board for the clock. */
export function LastSeconds(): ReactElement | null {
  const count = useShown(({ view }) => {
    const left = secondsLeftOf(view);
    return left <= COUNT_FROM ? left : 0;
  });
  useEffect(() => {
    if (count > 0) playSound(COUNT);
  }, [count]);
  if (count === 0) return null;
  return (
    <p aria-hidden className={`${css.boardWatermark} ${css.lastSeconds}`}>
      {count}
    </p>
  );
}
