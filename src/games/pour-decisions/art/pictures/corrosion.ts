import type { Drawing } from '../Picture';
import { cloud, drop } from './motifs';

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
} satisfies Record<string, Drawing>;
