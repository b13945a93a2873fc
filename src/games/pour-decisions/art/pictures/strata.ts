import type { Drawing } from '../Picture';
import { flame } from './motifs';

export const strata = {
  layerCake: [
    'sand b7,33,34,9',
    'brown b7,27,34,6',
    'pink b7,21,34,6',
    'paper M7 21l24-10 10 10z',
    'red o29,10,4',
    '-ink M3 43h42M30 6l3-3',
  ],
  trowel: ['steel M4 44l7-24 17 16z', '-ink M14 33l8-7v-5l5-3', '=wood M28 18L42 6', 'red b29,38,15,7'],
  silt: [
    'sand b5,8,38,32',
    'blue M17 8h11q-8 8 2 15t4 17H17q9-8-1-15t1-17z',
    '-ice M21 14q-1 5 3 9M27 29q2 3 0 7',
    '*brown o10,16,1.3 o11,32,1.8 o36,15,1.8 o39,28,1.2',
  ],
  kiln: [
    'red M6 43q0-26 13-30V5h10v8q13 4 13 30z',
    '-ink M9 27h8m14 0h8M14 19h20M7 35h7m20 0h7M24 13v6',
    'coal M15 43V33a9 9 0 0 1 18 0v10z',
    `yellow ${flame(24, 43, 15)}`,
  ],
  fossil: [
    'stone M7 9l22-5 14 11-2 23-18 7L4 33z',
    'sand o24,24,14',
    '-ink M24 24q3-3 4 1t-6 4-3-9 12 0 3 14M24 10v7M13 16l6 4M10 26l8-1M17 36l4-7M35 15l-4 5',
  ],
} satisfies Record<string, Drawing>;
