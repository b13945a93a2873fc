import type { Drawing } from '../Picture';
import { flame } from './motifs';

export const goods = {
  alembic: [
    '-ink M12 17a9 9 0 1 0 7 0v-4q9-3 17 12l2-1Q28 4 15 8q-3 2-3 9M7 26h17M35 28v4l-5 11h15l-5-11v-4M32 39h11M7 45l3-12M24 45l-3-12o13,29,1o18,31,1.2M2 45h45',
    `-ink ${flame(15.5, 44, 8)}`,
  ],
  vialPack: [
    'red b11,9,6,16',
    'blue b21,5,6,20',
    'lime b31,9,6,16',
    'sand b10,6,8,4 b20,2,8,4 b30,6,8,4',
    'wood b5,21,38,22',
    '-ink M5 28h38M5 36h38M11 21v22M37 21v22',
  ],
  studyPack: [
    'violet M9 8q0-4 4-4h27v33H9z',
    'paper M13 35h27v8H13a4 4 0 0 1 0-8z',
    '-ink M15 4v31M15 39h21',
    '-yellow o27,19,8M27 11l7 12H20z',
  ],
  fittingPack: [
    'ice M8 8h28l-2 4v30H10V12z',
    'wood b17,24,3,18 b25,24,3,18',
    '=steel M28 30l11-13',
    'steel M35 18q-5-8 3-12v6l4 2 4-4q2 10-7 10z',
  ],
  study: [
    'paper M3 11q12-5 21 1 9-6 21-1v28q-12-4-21 2-9-6-21-2z',
    '-ink M24 12v29M8 18q6-2 11 1M8 24q6-2 11 1M8 30q6-2 11 1',
  ],
} satisfies Record<string, Drawing>;
