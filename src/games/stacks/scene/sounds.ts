import { range } from 'es-toolkit';
import { bass, bell, chime, pad, phrase, pluck } from '../../../engine/audio/instruments';
import type { Note, Score } from '../../../engine/audio/music';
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
  deal: phrase(
    [900, 1100, 1300].map((hz) => [{ wave: 'noise', hz, gain: 0.2, length: 0.06 }]),
    0.07,
  ),
  sparkle: chime([84, 88, 93], 0.2, 0.9, 0.06),
  fanfare: chime([60, 64, 67, 72, 76, 79, 84], 0.2, 0.9, 0.085),
  over: chime([69, 64, 60, 57], 0.2, 0.9, 0.2),
} satisfies Record<string, Sound>;

const PROGRESSIONS = [
  [48, 45, 41, 43],
  [45, 41, 48, 43],
  [41, 48, 50, 45],
];
const MINOR_ROOTS = [45, 50];

/** Slow chords, under bells that wander the scale and rest every few bars. */
export const music: Score = {
  beatsPerMinute: 66,
  beatsPerBar: 4,
  bar(index, rng) {
    const progression = itemAt(PROGRESSIONS, Math.floor(index / 8) % PROGRESSIONS.length);
    const root = itemAt(progression, index % progression.length);
    const third = MINOR_ROOTS.includes(root) ? 15 : 16;
    const notes: Note[] = [
      { beat: 0, sound: bass(root, 0.22, 3.4) },
      { beat: 0, sound: [7, third, 26].flatMap((interval) => pad(root + interval, 0.09, 3.6)) },
    ];
    let step = rng.between(3, 7);
    for (const half of range(8)) {
      if (!rng.chance(index % 4 === 3 ? 0.12 : 0.4)) continue;
      step = Math.min(10, Math.max(0, step + rng.pick([-2, -1, 1, 1, 2])));
      notes.push({ beat: half / 2, sound: bell(60 + scaleStep(step), 0.07 + rng.fraction() * 0.05, 2) });
    }
    return notes;
  },
};
