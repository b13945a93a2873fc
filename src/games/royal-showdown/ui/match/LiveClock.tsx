import { useEffect, useRef, useState } from 'react';
import type { ReactElement } from 'react';
import { playSound } from '../../../../engine/audio/mixer';
import type { Match } from '../../../../engine/match/match';
import { announce } from '../../../../ui/feedback/notify';
import type { Clock, Colour, Showdown } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';
import { LOW_TIME } from '../../scene/sounds';
import { preferences } from '../preferences';
import { ClockFace } from '../table/ClockFace';
import { TENTHS_BELOW_MS } from '../time-controls';

interface Props {
  readonly match: Match<Showdown>;
  readonly colour: Colour;
  readonly clock: Clock;
  readonly lowMs: number;
  readonly isRunning: boolean;
  readonly isPaused: boolean;
}

/** Reads the time from the match whenever a digit is due to change, so a late timer cannot make it wrong. */
export function LiveClock({ match, colour, clock, lowMs, isRunning, isPaused }: Props): ReactElement {
  const [reading, setReading] = useState({ clock, ms: clock.ms - (isRunning ? match.elapsed() : 0) });
  const ms = Math.max(0, isRunning && reading.clock === clock ? reading.ms : clock.ms);
  const isLow = ms < lowMs;
  const wasLow = useRef(isLow);

  useEffect(() => {
    if (!isRunning) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function read(): void {
      clearTimeout(timer);
      const left = clock.ms - match.elapsed();
      setReading({ clock, ms: left });
      const digit = left < TENTHS_BELOW_MS ? 100 : 1000;
      if (left > 0 && !isPaused && !document.hidden) timer = setTimeout(read, (left % digit) + 1);
    }
    read();
    document.addEventListener('visibilitychange', read);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', read);
    };
  }, [match, clock, isRunning, isPaused]);

  useEffect(() => {
    if (isLow && !wasLow.current && isRunning) {
      if (preferences.getState().lowTimeAlert) playSound(LOW_TIME);
      announce(`${SIDE_NAMES[colour]} is short of time.`);
    }
    wasLow.current = isLow;
  }, [colour, isLow, isRunning]);

  return <ClockFace colour={colour} ms={ms} isRunning={isRunning} isLow={isLow} />;
}
