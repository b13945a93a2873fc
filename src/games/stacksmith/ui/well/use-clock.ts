import { useEffect, useState } from 'react';
import { playSound } from '../../../../engine/audio/mixer';
import { pollGamepads } from '../../../../engine/input/gamepad';
import { COUNT } from '../../scene/sounds';
import { sendHandling } from '../follow';
import type { Driver } from '../input/driver';
import { usePlay } from '../play-context';

const COUNT_FROM = 3;
const COUNT_MS = 330;

/** While `isOn`, counts down and then plays the ticks that are due at each frame. Returns the count, or 0. */
export function useFightClock(driver: Driver, isOn: boolean): number {
  const { match } = usePlay();
  const [count, setCount] = useState(COUNT_FROM);

  useEffect(() => {
    if (!isOn) return undefined;
    sendHandling(match);
    const startsAt = performance.now() + COUNT_FROM * COUNT_MS;
    let shown = Infinity;
    let frame = requestAnimationFrame(onFrame);

    function onFrame(): void {
      frame = requestAnimationFrame(onFrame);
      const now = performance.now();
      pollGamepads(now);
      driver.advanceTo(now);
      const left = Math.max(0, Math.ceil((startsAt - now) / COUNT_MS));
      if (left === shown) return;
      shown = left;
      setCount(left);
      playSound(COUNT, { pitch: left === 0 ? 12 : 0 });
      if (left === 0) driver.start(now);
    }

    return () => {
      cancelAnimationFrame(frame);
      driver.stop();
      setCount(COUNT_FROM);
    };
  }, [driver, match, isOn]);

  return count;
}
