import type { Drawing } from '../Picture';
import { burst, cloud, drop, leaf } from './motifs';

export const corrosion = {
  litmus: [
    'paper M24 3l10 3-9 32-10-3z',
    'pink M19 21l10 3-4 14-10-3z',
    'lime M6 32h36q-2 12-18 12T6 32z',
    '-ink o14,37,1 o31,38,1.5',
  ],
  sourRain: [`stone ${cloud(25, 24, 19)}`, `lime ${drop(12, 39, 11)}${drop(24, 45, 12)}${drop(36, 39, 11)}`],
  patina: [
    'teal M24 6q12 0 12 16 0 8 6 13H6q6-5 6-13 0-16 12-16z',
    '*brass M24 7q11 0 11 14l-5 3-3-6-5-2z',
    'brass M19 35a5 6 0 0 0 10 0zM21 6a3 3 0 0 1 6 0z',
    '-ink M10 30h28',
  ],
  alkahest: [
    'ice M20 5h8v11a13 13 0 0 1 4 23l-4-4-4 4-4-4-4 4a13 13 0 0 1 4-23z',
    '*lime M13 26h22q1 7-3 11l-4-3-4 3-4-3-4 3q-4-4-3-11z',
    `lime ${drop(20, 47, 7)}${drop(29, 47, 6)}`,
    'wood b19,2,10,4',
  ],
  vitriol: [
    'green M19 8h10v6q10 2 10 10v19H9V24q0-8 10-10z',
    'wood b18,3,12,5',
    'paper M17 28a7 7 0 0 1 14 0q0 4-3 5v4h-8v-4q-3-1-3-5z',
    '*ink o21,28,1.8 o27,28,1.8',
    '-ink M24 34v3',
  ],
  scrapHeap: [
    '=steel M30 28l8-20h5',
    'orange M3 43l12-19 11 4 8-4 11 19z',
    `steel ${burst(17, 33, 24)}`,
    'coal o17,21,3.5',
    '-ink o31,36,3M12 39h8',
  ],
  lemon: [
    'yellow M6 36q-2-22 22-24l9-1 3 3-1 7Q37 41 13 40l-5 1z',
    `green ${leaf(34, 13, 11, -1)}`,
    '*brass o17,31,1 o23,33,1 o28,27,1 o21,26,1',
  ],
  slowDrip: [
    '=brass M5 13h17q9 0 9 9',
    '=red M12 5h11',
    '-ink M17.5 7v4',
    `lime ${drop(31, 38, 12)}`,
    'lime M18 44q13-5 26 0z',
  ],
  canary: [
    'yellow M13 35q5-3 6-11t10-5l5 3-5 2q2 12-10 11z',
    '*ink o26,21,1',
    '-brass M8 41V23a16 16 0 0 1 32 0v18M24 7v9M16 41V23q0-12 8-16 8 4 8 16v18o24,4,2.5',
    'brass b5,40,38,4',
  ],
  voltaicPile: [
    'orange b11,36,20,6 b11,24,20,6 b11,12,20,6',
    'steel b11,30,20,6 b11,18,20,6',
    '-ink M21 12V6h16v6M31 39h6v-6',
    'yellow M40 13l-7 11h5l-2 9 9-12h-6z',
  ],
  dryRot: [
    'brown b7,24,34,17',
    'sand M7 24c-5 0-5 17 0 17s5-17 0-17z',
    'paper b19,17,4,8 b32,19,3,6',
    'lime M12 17q9-16 18 0zM28 20q5-10 11 0z',
    '-ink M17 31h9M24 36h12',
  ],
  etchingPlate: [
    'orange M5 14l31-5 6 29-31 5z',
    '-ink M13 33q3-16 9-8t9-7M16 37l17-3',
    '=coal M44 4L33 17',
    `lime ${drop(9, 12, 9)}`,
  ],
  greenLion: [
    `green ${burst(24, 46, 44)}`,
    'lime M14 20q10-11 20 0 0 14-10 15T14 20z',
    '*ink o20,22,1.4 o28,22,1.4 M21 26h6l-3 3z',
    '-ink M20 31q4 1 4-2 0 3 4 2',
    'yellow o40,39,5',
  ],
} satisfies Record<string, Drawing>;
