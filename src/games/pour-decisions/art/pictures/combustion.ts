import type { Drawing } from '../Picture';
import { flame, spark } from './motifs';

export const combustion = {
  slowBurn: [
    'brass M9 38h30q-3 6-15 6t-15-6z',
    'paper M18 21h12v17H18z',
    '-ink M18 25q3 5 4 0t4 3 4-3M24 21v-3',
    `orange ${flame(24, 19, 16)}`,
    `*yellow ${flame(24, 18, 8)}`,
  ],
  woodpile: [
    'wood o12,35,8 o36,35,8 o24,35,7 o18,22,7.5 o31,22,7.5',
    'sand o12,35,4 o36,35,4 o24,35,3 o18,22,3.5 o31,22,3.5',
    `orange ${flame(24, 16, 13)}`,
  ],
  flint: [
    'stone M5 34l7-13 11 4 3 12-10 7z',
    '-ink M12 21l3 12 11 4M15 33l1 11',
    '=steel M30 40q14-4 12-18-2-6-7-3',
    `yellow ${spark(26, 23, 15)}${spark(13, 15, 9)}`,
    `orange ${spark(37, 13, 9)}`,
  ],
  greekFire: [
    `orange ${flame(24, 36, 33)}`,
    `*yellow ${flame(24, 34, 17)}`,
    'blue M4 33q5-6 10 0t10 0 10 0 10 0v9H4z',
    '-ice M10 39h7m8 0h9',
  ],
  salamander: [
    '=red M17 19l-7 2M27 16l6-6M24 31l-8 4M33 27l8-1',
    'red M11 6q9-3 13 5 12 9 11 21-1 14-18 11 13-3 10-12-2-6-9-13-10-3-7-12z',
    '*yellow o24,18,1.8 o28,24,1.8 o31,31,1.6',
    '*ink o14,11,1.2 o19,9,1.2',
  ],
} satisfies Record<string, Drawing>;
