import type { Drawing } from '../Picture';
import { spark } from './motifs';

export const economy = {
  tipJar: [
    'ice M14 15h20v4q5 2 5 7v17H9V26q0-5 5-7z',
    'yellow o17,37,5 o30,37,5 o24,30,5 o25,7,5',
    'brass b12,13,24,4',
  ],
  corkscrew: [
    '=wood M9 8h30',
    '-ink M24 11v7q8 2 0 5t0 4q8 2 0 5',
    'sand M17 31h14l-1 14H18z',
    '*brown o21,36,1 o27,40,1 o22,41,.8',
  ],
  fatPurse: [
    'wood M18 15L14 5q10 4 20 0l-4 10q12 8 11 19-1 9-17 9T7 34q-1-11 11-19z',
    '=red M17 15h14',
    'yellow o24,30,7',
    '-ink M24 26v8',
  ],
  foolsGold: [
    'yellow M7 26l10-5 10 5v12l-10 5-10-5zM21 14l10-5 10 5v13l-10 5-4-2v-4l-6-3z',
    '-ink M7 26l10 5 10-5M17 31v12M21 14l10 5 10-5M31 19v13',
    `paper ${spark(11, 17, 12)}`,
  ],
  dragonsHoard: [
    'yellow M3 44q8-15 21-15t21 15z',
    'green M30 32q3-10-3-13l-13 3-5-5 13-7 2-6 4 5 7-4-1 7q9 8 4 23z',
    '*yellow o24,14,1.6',
    '-ink o16,38,2.5 o27,39,2.5M12 18l8-1',
  ],
} satisfies Record<string, Drawing>;
