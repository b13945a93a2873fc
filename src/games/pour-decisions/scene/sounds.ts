import { bell, chime, pluck } from '../../../engine/audio/instruments';
import type { Sound } from '../../../engine/audio/synth';
import { itemAt } from '../../../engine/core/arrays';
import type { Motion } from '../rules/content/materials';
import { REACTION_IDS, REACTIONS } from '../rules/content/reactions';
import type { Family, ReactionId } from '../rules/content/reactions';
import type { Event } from '../rules/game';
import type { Step } from '../rules/state';

/** A minor, from the A below middle C's octave. */
const SCALE = [0, 2, 3, 5, 7, 8, 10];
const LOWEST_NOTE = 45;

function hiss(hz: number, glideTo: number, gain: number, length: number, attack = 0.02): Sound {
  return [{ wave: 'noise', hz, glideTo, gain, length, attack }];
}

function bubbles(count: number, hz: number): Sound {
  return Array.from({ length: count }, (_, index) => {
    const pitch = hz * (1 + ((index * 7) % 5) * 0.13);
    return { wave: 'sine', hz: pitch, glideTo: pitch * 1.7, gain: 0.07, length: 0.07, delay: index * 0.08 };
  });
}

const TEXTURES: Readonly<Record<Family, Sound>> = {
  combustion: hiss(300, 1400, 0.35, 0.9, 0.12),
  demolition: [
    ...hiss(900, 70, 0.7, 0.7, 0.004),
    { wave: 'sine', hz: 110, glideTo: 34, gain: 0.55, length: 0.5 },
  ],
  thermal: hiss(6000, 3500, 0.12, 0.7, 0.05),
  corrosion: [...hiss(4200, 7000, 0.12, 0.8), ...bubbles(5, 900)],
  growth: bubbles(4, 420),
  strata: hiss(260, 140, 0.4, 0.3),
  alchemy: chime([88, 93, 100], 0.04, 0.5, 0.06),
};

/** Each reaction has a note of its own, and its family's are neighbours. */
export function noteOf(id: ReactionId): number {
  const degree = REACTION_IDS.indexOf(id);
  return LOWEST_NOTE + 12 * Math.floor(degree / SCALE.length) + itemAt(SCALE, degree % SCALE.length);
}

export function reactionSound(id: ReactionId): Sound {
  return [...TEXTURES[REACTIONS[id].family], ...bell(noteOf(id), 0.16, 0.8)];
}

const CORK: Sound = [{ wave: 'sine', hz: 320, glideTo: 900, gain: 0.25, length: 0.06 }];

export const POURS: Readonly<Record<Motion, Sound>> = {
  powder: [...CORK, ...hiss(5200, 3000, 0.2, 1.3, 0.25)],
  liquid: [...CORK, ...hiss(900, 1600, 0.12, 1.1, 0.2), ...bubbles(10, 260)],
  gas: [...CORK, ...hiss(500, 1100, 0.28, 1.1, 0.2)],
  fixed: CORK,
};

export const CLINK = bell(91, 0.06, 0.18);
export const NOTCH: Sound = [{ wave: 'triangle', hz: 1100, gain: 0.05, length: 0.025 }];
const COIN = chime([88, 95], 0.09, 0.3, 0.06);
export const TOTAL = chime([69, 76, 81], 0.13, 0.7, 0.04);
export const FIZZLE = pluck(45, 0.2, 0.35);

/** Reactions repeat their own note, and the rest climb as the tally goes on. */
export function stepSound({ source, op }: Step, index: number): Sound {
  if (source.kind === 'reaction') return pluck(noteOf(source.id), 0.2, 0.25);
  if (op === 'money') return COIN;
  const note = 62 + Math.min(index, 20);
  return op === 'times'
    ? [...chime([note, note + 7, note + 12], 0.14, 0.5, 0.03), ...hiss(200, 80, 0.4, 0.2)]
    : bell(note, 0.15, 0.3);
}

export const EVENT_SOUNDS: Partial<Record<Event['type'], Sound>> = {
  began: chime([81, 88], 0.07, 0.6, 0.1),
  redrew: chime([88, 91, 86, 93], 0.05, 0.15, 0.05),
  cleared: chime([69, 73, 76, 81, 85], 0.14, 0.9, 0.09),
  solved: chime([69, 73, 76, 81, 85, 88], 0.14, 1.1, 0.09),
  finished: chime([69, 76, 81], 0.14, 0.9, 0.12),
  lost: chime([64, 60, 57, 52], 0.16, 1.2, 0.22),
  collected: chime([88, 95, 91, 100], 0.08, 0.3, 0.06),
  gained: chime([76, 83, 88], 0.1, 0.5, 0.06),
  chose: chime([69, 76, 80, 88], 0.1, 0.9, 0.1),
  won: chime([69, 73, 76, 81, 76, 81, 85, 88, 93], 0.15, 1.4, 0.13),
  sold: COIN,
  removed: bubbles(6, 240),
  rerolled: hiss(1800, 3600, 0.15, 0.2),
};
