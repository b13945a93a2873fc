import { hzOf } from './synth';
import type { Sound } from './synth';

/** Makes the sound of a MIDI note. */
export type Instrument = (note: number, gain: number, length: number) => Sound;

export const bell: Instrument = (note, gain, length) => [
  { wave: 'sine', hz: hzOf(note), gain, length },
  { wave: 'sine', hz: hzOf(note) * 2, gain: gain * 0.25, length: length * 0.5 },
  { wave: 'sine', hz: hzOf(note) * 4.2, gain: gain * 0.08, length: length * 0.15 },
];

export const pluck: Instrument = (note, gain, length) => [
  { wave: 'triangle', hz: hzOf(note), gain, length, lowpass: 2400 },
  { wave: 'sine', hz: hzOf(note) * 2, gain: gain * 0.3, length: length * 0.3 },
];

export const pad: Instrument = (note, gain, length) =>
  [0.997, 1.003].map((detune) => ({
    wave: 'triangle',
    hz: hzOf(note) * detune,
    gain: gain / 2,
    attack: length * 0.3,
    length: length * 1.6,
    lowpass: 900,
  }));

export const bass: Instrument = (note, gain, length) => [
  { wave: 'sine', hz: hzOf(note), gain, attack: 0.02, length },
];

/** Notes one after another, `gap` seconds apart, as a single sound. */
export function phrase(notes: readonly Sound[], gap: number): Sound {
  return notes.flatMap((note, index) =>
    note.map((voice) => ({ ...voice, delay: (voice.delay ?? 0) + index * gap })),
  );
}

/** A phrase of bells, as for a fanfare or an alert. */
export function chime(notes: readonly number[], gain: number, length: number, gap: number): Sound {
  return phrase(
    notes.map((note) => bell(note, gain, length)),
    gap,
  );
}
