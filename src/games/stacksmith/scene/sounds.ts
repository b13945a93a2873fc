import { bell, phrase, pluck } from '../../../engine/audio/instruments';
import { playSound } from '../../../engine/audio/mixer';
import { hzOf } from '../../../engine/audio/synth';
import type { Sound } from '../../../engine/audio/synth';
import type { GameEvent, LockEvent } from '../rules/game';

/** Struck metal rings at these uneven multiples of its note. */
const PARTIALS = [1, 2.76, 5.4];
/** A combo climbs the minor pentatonic scale, in semitones. */
const COMBO_STEPS = [0, 3, 5, 7, 10, 12, 15, 17, 19];

export function anvil(note: number, gain: number, length: number): Sound {
  return [
    ...PARTIALS.map((partial, index) => ({
      wave: 'sine' as const,
      hz: hzOf(note) * partial,
      gain: gain / (index + 1),
      length: length / (index + 1),
    })),
    { wave: 'noise', hz: 4200, gain: gain * 0.6, length: 0.03 },
  ];
}

const SHIFT: Sound = [{ wave: 'triangle', hz: 420, gain: 0.06, length: 0.025 }];
const TURN: Sound = [{ wave: 'triangle', hz: 560, glideTo: 760, gain: 0.08, length: 0.05 }];
const HOLD: Sound = [{ wave: 'noise', hz: 900, glideTo: 2600, gain: 0.2, length: 0.12 }];
const LAND: Sound = [
  { wave: 'sine', hz: 150, glideTo: 60, gain: 0.42, length: 0.13 },
  { wave: 'noise', hz: 1700, gain: 0.14, length: 0.05 },
];
const QUENCH: Sound = [{ wave: 'noise', hz: 5200, glideTo: 2200, gain: 0.14, attack: 0.02, length: 0.4 }];
const CURSE: Sound = [
  { wave: 'sawtooth', hz: 110, glideTo: 46, gain: 0.3, length: 0.55, lowpass: 700 },
  { wave: 'noise', hz: 300, glideTo: 90, gain: 0.45, length: 0.45 },
];
const ROAR: Sound = [
  { wave: 'sawtooth', hz: 60, glideTo: 130, gain: 0.3, attack: 0.2, length: 1, lowpass: 600 },
];
const WARD = phrase(
  [81, 88, 93].map((note) => bell(note, 0.14, 0.6)),
  0.05,
);
const SENT: Sound = [
  { wave: 'sawtooth', hz: 180, glideTo: 720, gain: 0.12, length: 0.3, lowpass: 1600 },
  { wave: 'noise', hz: 700, glideTo: 3200, gain: 0.14, length: 0.3 },
];
const VICTORY = phrase(
  [62, 66, 69, 74, 78].map((note) => anvil(note, 0.2, 1.1)),
  0.12,
);
const DEFEAT = phrase(
  [57, 53, 50, 45].map((note) => pluck(note, 0.3, 0.9)),
  0.2,
);
const CHOSEN = phrase(
  [74, 81].map((note) => anvil(note, 0.13, 0.5)),
  0.08,
);

export const WARNING: Sound = [{ wave: 'triangle', hz: 233, glideTo: 247, gain: 0.16, length: 0.16 }];
export const YOUR_PIECE: Sound = bell(86, 0.08, 0.18);
export const COUNT = anvil(69, 0.14, 0.25);

function soundLock({ dropped, lock }: LockEvent, volume: number): void {
  playSound(LAND, { volume: dropped === null ? volume / 2 : volume, pitch: 4 - lock.size });
  if (lock.isSpin) playSound(WARD, { pitch: -5, volume: volume * 0.6 });
  if (lock.lines === 0) return;
  const notes = [62, 69, 74, 77, 81].slice(0, lock.lines).map((note) => anvil(note, 0.2, 0.7));
  playSound(phrase(notes, 0.055), { pitch: COMBO_STEPS[lock.combo], volume });
  playSound(QUENCH, { volume });
  if (lock.isPerfect) playSound(VICTORY, { pitch: 12, volume: volume * 0.6 });
}

const PLAIN: Partial<Record<GameEvent['type'], Sound>> = {
  shifted: SHIFT,
  turned: TURN,
  held: HOLD,
  cursed: CURSE,
  hazard: CURSE,
  warded: WARD,
  interrupted: WARD,
  charged: CHOSEN,
  struck: ROAR,
  undone: HOLD,
  vented: QUENCH,
  staged: ROAR,
  sent: SENT,
  parried: WARD,
  voted: TURN,
};

export function soundEnding(isWon: boolean): void {
  playSound(isWon ? VICTORY : DEFEAT, { delay: 0.15 });
}

export function soundEvent(event: GameEvent, volume: number): void {
  const plain = PLAIN[event.type];
  if (plain) playSound(plain, { volume });
  else if (event.type === 'locked') soundLock(event, volume);
  else if (event.type === 'decided' && !['handling', 'ready', 'skip'].includes(event.decision))
    playSound(CHOSEN);
}
