import { bass, pad, pluck } from '../../../engine/audio/instruments';
import type { Note, Score } from '../../../engine/audio/music';
import { itemAt } from '../../../engine/core/arrays';
import { anvil } from './sounds';

/** A work song in D Dorian, as MIDI notes: a verse of eight bars, and then its answer. */
const D_MINOR = [50, 53, 57];
const C_MAJOR = [48, 52, 55];
const G_MAJOR = [43, 47, 50];
const F_MAJOR = [41, 45, 48];
const A_MINOR = [45, 48, 52];
const CHORDS = [
  D_MINOR,
  D_MINOR,
  C_MAJOR,
  G_MAJOR,
  D_MINOR,
  F_MAJOR,
  A_MINOR,
  D_MINOR,
  F_MAJOR,
  C_MAJOR,
  G_MAJOR,
  D_MINOR,
  F_MAJOR,
  G_MAJOR,
  A_MINOR,
  A_MINOR,
];
const RHYTHMS = [
  [0, 1, 1.5, 2, 3],
  [0, 0.5, 1.5, 2.5],
  [0, 1.5, 2, 3, 3.5],
  [0, 2],
];

export const music: Score = {
  beatsPerMinute: 96,
  beatsPerBar: 4,
  bar(index, rng) {
    const chord = itemAt(CHORDS, index % CHORDS.length);
    const root = itemAt(chord, 0);
    const notes: Note[] = [
      ...chord.map((note) => ({ beat: 0, sound: pad(note + 12, 0.05, 2) })),
      ...[0, 1.5, 2].map((beat) => ({ beat, sound: bass(root - (beat === 1.5 ? 5 : 12), 0.2, 0.6) })),
      ...[1, 3].map((beat) => ({ beat, sound: anvil(86, 0.018, 0.25) })),
    ];
    // The tune rests for four bars in every twenty, so that it falls differently on the chords each time.
    if (index % 20 < 4) return notes;
    const tune = rng.pick(RHYTHMS).map((beat) => ({ beat, sound: pluck(rng.pick(chord) + 24, 0.08, 0.7) }));
    return [...notes, ...tune];
  },
};
