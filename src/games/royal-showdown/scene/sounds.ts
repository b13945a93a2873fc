import { chime } from '../../../engine/audio/instruments';
import type { Sound } from '../../../engine/audio/synth';

/** A weighted piece on a wooden board: the click of contact, the ring of the wood and the thud of the table. */
function knock(hz: number, gain: number, delay = 0): Sound {
  return [
    { wave: 'noise', hz: hz * 5, gain: gain * 0.9, length: 0.025, attack: 0.001, delay },
    { wave: 'noise', hz: hz * 1.9, gain, length: 0.07, attack: 0.001, delay },
    { wave: 'sine', hz, glideTo: hz * 0.7, gain: gain * 0.6, length: 0.08, attack: 0.001, delay },
    { wave: 'sine', hz: 130, glideTo: 85, gain: gain * 0.55, length: 0.12, attack: 0.002, delay },
  ];
}

export const LIFT: Sound = [{ wave: 'noise', hz: 1300, gain: 0.12, length: 0.03 }];
export const MOVE = knock(360, 0.55);
export const CAPTURE = [...knock(620, 0.55), ...knock(300, 0.65, 0.055)];
export const CASTLE = [...knock(360, 0.5), ...knock(410, 0.5, 0.12)];
export const CHECK = chime([83, 88], 0.13, 0.45, 0.08);
export const PROMOTE = chime([72, 76, 79, 84], 0.1, 0.5, 0.06);
export const OFFER = chime([74, 79], 0.13, 0.6, 0.14);
export const DECLINE = chime([74, 69], 0.13, 0.5, 0.14);
export const LOW_TIME = chime([93, 93, 93], 0.12, 0.14, 0.13);
export const VICTORY = chime([55, 62, 67, 71, 74, 79], 0.14, 1.8, 0.1);
export const DRAWN = chime([67, 62, 69, 67], 0.13, 1.4, 0.2);
export const DEFEAT = chime([67, 63, 60, 55], 0.12, 1.6, 0.22);
export const HINT = chime([81, 86], 0.08, 0.5, 0.07);
export const SOLVED = chime([72, 79, 84], 0.11, 0.7, 0.08);
