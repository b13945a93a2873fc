import { range } from 'es-toolkit';
import { bass, chime, phrase, pluck } from '../../../engine/audio/instruments';
import type { Sound } from '../../../engine/audio/synth';
import { itemAt } from '../../../engine/core/arrays';

/** Any notes of the pentatonic scale sound well together, however a chain falls against the music. */
const PENTATONIC = [0, 2, 4, 7, 9];

/** The semitones that lie this many steps up the scale. */
export function scaleStep(step: number): number {
  return 12 * Math.floor(step / PENTATONIC.length) + itemAt(PENTATONIC, step % PENTATONIC.length);
}

export const SOUNDS = {
  lift: [{ wave: 'sine', hz: 420, glideTo: 700, gain: 0.18, length: 0.09 }],
  place: [
    { wave: 'sine', hz: 230, glideTo: 110, gain: 0.5, length: 0.14 },
    { wave: 'noise', hz: 1800, gain: 0.25, length: 0.04 },
  ],
  flip: [...pluck(60, 0.24, 0.2), { wave: 'noise', hz: 2600, gain: 0.1, length: 0.02 }],
  charge: [{ wave: 'triangle', hz: 260, glideTo: 1040, gain: 0.12, attack: 0.2, length: 0.1 }],
  burst: [
    { wave: 'sine', hz: 150, glideTo: 45, gain: 0.6, length: 0.35 },
    { wave: 'noise', hz: 3200, glideTo: 700, gain: 0.4, length: 0.35 },
    ...chime([72, 76, 79, 84], 0.2, 0.9, 0.035),
  ],
  shatter: [
    { wave: 'noise', hz: 6000, glideTo: 3000, gain: 0.35, length: 0.3 },
    ...chime([96, 91], 0.2, 0.9, 0.05),
  ],
  smash: [
    { wave: 'sine', hz: 110, glideTo: 40, gain: 0.7, length: 0.3 },
    { wave: 'noise', hz: 700, glideTo: 200, gain: 0.7, length: 0.3 },
  ],
  latch: [
    { wave: 'square', hz: 900, glideTo: 500, gain: 0.08, length: 0.05 },
    ...chime([79, 86], 0.18, 0.6, 0.07),
  ],
  boom: [
    { wave: 'sine', hz: 90, glideTo: 28, gain: 0.7, length: 0.7 },
    { wave: 'noise', hz: 1400, glideTo: 120, gain: 0.6, length: 0.7 },
  ],
  surge: [...bass(36, 0.35, 0.9), ...chime([60, 67, 72, 76, 79, 84, 88], 0.16, 1.1, 0.04)],
  ratchet: phrase(
    range(6).map((click) => [{ wave: 'noise', hz: 1500 + click * 160, gain: 0.22, length: 0.03 }]),
    0.075,
  ),
  deal: phrase(
    [900, 1100, 1300].map((hz) => [{ wave: 'noise', hz, gain: 0.2, length: 0.06 }]),
    0.07,
  ),
  sparkle: chime([84, 88, 93], 0.2, 0.9, 0.06),
  fanfare: chime([60, 64, 67, 72, 76, 79, 84], 0.2, 0.9, 0.085),
  over: chime([69, 64, 60, 57], 0.2, 0.9, 0.2),
} satisfies Record<string, Sound>;
