import type { Drawing } from '../Picture';
import { burst, drop, flame, spark } from './motifs';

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
  bellows: [
    '=wood M30 17l9-11M34 27l11 2',
    'brown M11 32L29 11q10 6 8 21z',
    '-sand M13 31l20-14M14 32l21-7',
    'brass M13 28l2 6-8 4-2-3z',
    `orange ${flame(8, 27, 15)}`,
  ],
  matchbook: [
    '=sand M15 30V14M23 30V14',
    'red o15,12,3 o23,12,3',
    '=sand M31 30l4-14',
    `orange ${flame(36, 17, 14)}`,
    'blue b9,26,30,17',
    'coal b9,36,30,4',
  ],
  oilcan: [
    '=brass M27 26L41 9',
    '=steel M10 27q-9 4 0 11',
    'red M8 42l3-19q9-7 18 0l3 19z',
    'brass b16,15,8,5',
    `brown ${drop(42, 27, 11)}`,
    '-paper M14 28l-1 9',
  ],
  backdraught: [
    'coal b8,6,22,37',
    `orange ${flame(24, 43, 33)}${flame(39, 36, 16)}`,
    `*yellow ${flame(24, 42, 16)}`,
    'wood M8 6l8 5v35l-8-3z',
    '*yellow o13,28,1.3',
  ],
  scorchedEarth: [
    'orange o24,24,18',
    'coal M3 43q6-9 21-9t21 9z',
    '=coal M24 36V13M24 26l-9-8M24 21l8-8M15 18v-5',
  ],
  chimneySweep: [
    'red b8,27,20,17',
    '-ink M8 33h20M8 39h20M18 27v6M13 33v6M23 33v6',
    'stone b6,23,24,4',
    '=wood M20 22l11-9',
    `coal ${burst(34, 22, 22)}`,
  ],
  dragonsBreath: [
    'red M3 42q-1-19 8-25l-2-9 8 7 11 5-1 5-11 2 9 5-2 4-8-2-2 8z',
    '*yellow o15,20,1.6',
    'orange M26 27q8-11 20-9-5 4-1 7-5 2 1 9-11 2-20-7z',
    '*yellow M29 27q6-5 11-3-3 3 0 6-6 1-11-3z',
  ],
  bottledSun: [
    'ice M19 7h10v6q12 4 12 16T24 45 7 29t12-16z',
    `orange ${burst(24, 42, 26)}`,
    'yellow o24,29,7',
    'brass b17,3,14,5',
  ],
} satisfies Record<string, Drawing>;
