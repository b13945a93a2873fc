import { percentile } from 'es-toolkit';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { settings } from '../storage/settings';

export type Quality = 'high' | 'medium' | 'low';

export const MAX_PIXEL_RATIO: Readonly<Record<Quality, number>> = { high: 2, medium: 1.5, low: 1 };

const SAMPLE_FRAMES = 40;
const SLOW_FRAME_MS = 36;
/** A longer gap means that the scene was idle, not that a frame was slow. */
const REST_MS = 400;

const measured = createStore<Quality>(() => 'high');

export function useQuality(): Quality {
  const chosen = useStore(settings, ({ quality }) => quality);
  const automatic = useStore(measured);
  return chosen === 'auto' ? automatic : chosen;
}

/** Returns a function to give each frame's duration. It calls `onSlow` after a run of slow ones. */
export function watchFrameRate(onSlow: () => void): (ms: number) => void {
  let samples: number[] = [];
  return (ms) => {
    if (ms > REST_MS) return;
    samples.push(ms);
    if (samples.length < SAMPLE_FRAMES) return;
    // A low percentile, so that a scene which draws only now and then is not taken for a slow one.
    if (percentile(samples, 25) > SLOW_FRAME_MS) onSlow();
    samples = [];
  };
}

export function stepQualityDown(): void {
  measured.setState(measured.getState() === 'high' ? 'medium' : 'low', true);
}
