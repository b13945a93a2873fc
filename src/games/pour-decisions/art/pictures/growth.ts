import type { Drawing } from '../Picture';
import { burst, cloud, leaf } from './motifs';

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
  beanstalk: [
    '=green M22 45q9-8 1-17t3-17',
    `lime ${leaf(26, 36, 13)}${leaf(21, 26, 12, -1)}`,
    `paper ${cloud(27, 14, 12)}`,
  ],
  compost: [
    'brown M7 27q17-15 34 0z',
    '=pink M27 22q0-9 5-8t6-4',
    `lime ${leaf(17, 21, 11, -1)}`,
    'wood b6,27,36,5 b6,33,36,5 b6,39,36,5',
  ],
  sunflower: [
    '=green M24 28v17',
    `green ${leaf(25, 42, 11)}`,
    `yellow ${burst(24, 34, 32)}`,
    'brown o24,18,6.5',
    '*sand o22,16,.9 o26,17,.9 o23,21,.9',
  ],
  seedDrill: [
    '=wood M31 17l13-9',
    'red M6 9h28l-5 15H11z',
    'sand M9 9q11-8 22 0z',
    'brass o20,27,8',
    '-ink M20 19v16M12 27h16',
    'lime o7,42,2 o16,43,2 o25,43,2 o34,42,2',
  ],
  orchard: [
    'red M24 16q16-7 17 9T30 44l-6-1-6 1Q6 41 7 25t17-9z',
    '-ink M24 16q0-7-4-11',
    `green ${leaf(24, 13, 11)}`,
    'pink o13,12,3.5 o7,15,3.5 o12,19,3.5',
    'yellow o11,15,1.8',
  ],
  geode: [
    'stone M6 17L19 5l17 3 8 16-7 17-20 3L5 32z',
    'paper o24,24,14',
    'violet M24 12l3 5 7-1-2 6 4 5-7 1-2 8-5-6-7 2 2-7-4-6 7-1z',
    'pink M24 20l3 4-3 4-3-4z',
  ],
  marketGarden: [
    '=wood M11 26q13-30 26 0',
    'orange M27 27l7-14 5 3-5 12z',
    'green o18,23,7',
    'red o27,25,5',
    'sand M6 27h36l-5 16H11z',
    '-ink M8 35h32M18 27l1 16M30 27l-1 16',
  ],
  mycelium: [
    '-wood M24 36v9M24 38l-11 3-6 5M24 38l11 2 7 5M16 40l1 6M32 39l-1 7',
    'paper M20 21h8l2 15H18z',
    'violet M5 22Q8 4 24 4t19 18z',
    '*paper o16,14,2.5 o27,10,2 o33,17,2.5',
  ],
} satisfies Record<string, Drawing>;
