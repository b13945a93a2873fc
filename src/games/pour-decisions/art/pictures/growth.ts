import type { Drawing } from '../Picture';
import { leaf } from './motifs';

export const growth = {
  trellis: [
    '=wood M14 5v38M34 5v38M6 15h36M6 33h36',
    '=green M24 44q-9-10 0-18t-1-19',
    `lime ${leaf(25, 25, 11)}${leaf(22, 17, 10, -1)}${leaf(21, 38, 9, -1)}`,
  ],
  beehive: [
    'yellow M7 41q-2-30 15-30t15 30z',
    '-ink M8 33h28M9 26h26M12 19h20',
    'coal M17 41a5 6 0 0 1 10 0z',
    'paper o38,6,3 o43,8,2.5',
    'orange o39,12,4',
    '-ink M39 8v8',
  ],
  desertRose: [
    'sand M3 44q20-12 42 0z',
    'green M19 40V31h-5q-5 0-5-6v-5h6v5h4V16a5 5 0 0 1 10 0v13h4v-7h6v7q0 6-6 6h-4v5z',
    'pink o20,9,3.5 o28,9,3.5 o24,5,3.5',
    'yellow o24,10,2.5',
  ],
  phoenixFeather: [
    'red M11 37Q8 12 42 4q-1 9-7 13l4 1q-4 8-12 9l4 3q-8 7-20 7z',
    '*orange M13 34Q16 16 36 9 29 29 13 34z',
    '-ink M5 44Q16 25 34 12',
    `lime ${leaf(30, 44, 10)}`,
  ],
  oldOak: [
    'brown M15 44q6-5 5-18h8q-1 13 6 18z',
    'green M12 30c-11 0-11-14-2-15 0-13 18-14 20-7 10-3 13 6 10 10 7 5 2 14-6 12z',
    '*lime o15,16,2.5 o27,13,2 o34,22,2.5 o21,23,2',
  ],
} satisfies Record<string, Drawing>;
