import { useRef } from 'react';
import type { WheelEvent } from 'react';

/** A mouse's notch is at least this, and a touchpad's small steps add up to it. */
const PIXELS_PER_STEP = 50;

/** Returns a wheel handler that steps through a game, a move for each notch. */
export function useWheelSteps(step: (direction: 'previous' | 'next') => void): (event: WheelEvent) => void {
  const travelled = useRef(0);
  return ({ deltaY, deltaMode, ctrlKey }) => {
    if (ctrlKey) return;
    travelled.current += deltaMode === 0 ? deltaY : deltaY * PIXELS_PER_STEP;
    if (Math.abs(travelled.current) < PIXELS_PER_STEP) return;
    step(travelled.current > 0 ? 'next' : 'previous');
    travelled.current = 0;
  };
}
