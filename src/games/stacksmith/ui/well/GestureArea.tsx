import type { ReactElement } from 'react';
import { use, useEffect, useState } from 'react';
import { trackPointer } from '../../../../engine/input/pointer';
import { preferences } from '../../preferences';
import { WIDTH } from '../../rules/well/board';
import { Gestures } from '../input/gestures';
import type { InputRecorder } from '../input/input-recorder';
import { useLivePlay, WellContext } from '../live-context';

/** On a small board a finger still needs this far to mean a column, in CSS pixels. */
const SHORTEST_STEP = 20;

interface Props {
  readonly driver: InputRecorder;
  readonly well: HTMLElement;
  /** The part of the screen that it covers. */
  readonly className?: string;
}

/** The whole screen takes gestures, so that a finger need never cover the stack. */
export function GestureArea({ driver, well, className = 'inset-0' }: Props): ReactElement {
  const { performer } = useLivePlay();
  const index = use(WellContext);
  const [area, setArea] = useState<HTMLElement | null>(null);

  useEffect(() => {
    if (!area) return undefined;
    const gestures = new Gestures({
      step: () => Math.max(SHORTEST_STEP, well.offsetWidth / WIDTH) * preferences.getState().dragStep,
      middle: () => well.getBoundingClientRect().x + well.offsetWidth / 2 - area.getBoundingClientRect().x,
      act: (action, time) => driver.tap(action, time),
    });
    const stops = [
      trackPointer(area, gestures),
      performer.onWell(index, ({ type }) => type === 'locked' && gestures.cancel()),
    ];
    return () => stops.forEach((stop) => stop());
  }, [area, driver, performer, index, well]);

  return <div ref={setArea} data-play-area className={`absolute z-10 touch-none ${className}`} />;
}
