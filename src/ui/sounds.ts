import type { Sound } from '../engine/audio/synth';

export const TAP: Sound = [{ wave: 'sine', hz: 620, glideTo: 480, gain: 0.14, length: 0.07 }];

export const REFUSED: Sound = [
  { wave: 'triangle', hz: 190, glideTo: 150, gain: 0.3, length: 0.11 },
  { wave: 'triangle', hz: 150, glideTo: 120, gain: 0.3, length: 0.16, delay: 0.1 },
];
