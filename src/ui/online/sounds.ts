import { chime } from '../../engine/audio/instruments';

export const ARRIVAL = chime([72, 79], 0.16, 0.5, 0.08);
export const START = chime([67, 72, 76, 79], 0.18, 0.7, 0.07);
export const SPOKEN = chime([84], 0.12, 0.3, 0);
export const QUESTION = chime([76, 81], 0.16, 0.5, 0.12);
export const HURRY = chime([81, 81, 81], 0.16, 0.25, 0.16);
