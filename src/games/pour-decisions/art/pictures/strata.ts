import type { Drawing } from '../Picture';
import { drop, flame } from './motifs';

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
  coreSample: [
    'green b17,4,14,5',
    'brown b17,9,14,9',
    'sand b17,18,14,7',
    'red b17,25,14,6',
    'stone M17 31h14v9l-7 5-7-5z',
    '-ink M37 4v38M37 4h4M37 17h3M37 30h4M37 42h3',
  ],
  sediment: [
    'ice M9 6h30v37H9z',
    'sand M9 24q8-4 15 0t15 0v19H9z',
    'wood M9 31q8-3 15 0t15 0v12H9z',
    'brown b9,38,30,5',
    '*wood o16,12,1 o27,15,1.2 o33,10,1 o20,19,1',
  ],
  ballast: ['=steel o24,10,5', 'coal M14 16h20l8 26H6z', `yellow ${drop(24, 38, 17)}`],
  bedrock: [
    'green M4 12h40v5H4z',
    'wood b4,17,40,8',
    'stone M4 25h15l3 9-5 9H4zM19 25h25v8l-22 1zM22 34l22-1v10H17z',
    '-green M11 12V7M14 12l2-4M35 12V7',
  ],
  cocktail: [
    '=ice M24 30v12M16 43h16',
    'yellow M6 9h36l-6 7H12z',
    'red M12 16h24l-6 7H18z',
    'blue M18 23h12l-6 7z',
    '-ink M29 12l8-9',
    'green o35,5,2.5',
  ],
  keystone: [
    'stone M4 44q0-24 14-30l3 11q-7 4-7 19zM44 44q0-24-14-30l-3 11q7 4 7 19z',
    '-ink M5 33l10 2M10 21l8 7M43 33l-10 2M38 21l-8 7',
    'orange M16 6h16l-4 21h-8z',
  ],
  cairn: [
    'stone M7 39q0-8 17-8t17 8q0 5-17 5T7 39z',
    'steel M12 27q1-6 13-6t12 6q-1 4-13 4t-12-4z',
    'sand M16 17q1-5 8-5t8 5q0 4-8 4t-8-4z',
    'stone o25,8,4',
  ],
  overburden: [
    'wood M3 32L18 5l7 11 5-5 15 21z',
    'paper M18 5l5 8-5 2-5-1z',
    'coal b3,32,42,12',
    'ice M18 33h12l3 4-9 8-9-8z',
    '-ink M15 37h18',
  ],
  deepTime: [
    'brass o24,24,21',
    'sand o24,24,16',
    '*wood M8.5 27h31a16 16 0 0 1-31 0z',
    '*brown M12 34h24a16 16 0 0 1-24 0z',
    '=paper M24 12v12l8 5',
    '-ink o24,24,16',
  ],
} satisfies Record<string, Drawing>;
