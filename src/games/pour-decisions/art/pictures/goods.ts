import type { Drawing } from '../Picture';
import { flame } from './motifs';

export const goods = {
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
  pedlar: [
    'wood b6,18,30,17',
    'red M3 18l5-11h26l5 11z',
    'paper M14 7h6v11h-8z',
    '=wood M36 30l9-5',
    'brass o14,38,6 o30,38,6',
    'lime b11,22,5,8',
    'violet b19,22,5,8',
    'blue b27,22,5,8',
  ],
  spill: [
    'lime M3 40q6-7 18-5t22 1q3 8-17 8T3 40z',
    'ice M19 25l-3-6 7-3a12 12 0 1 1 3 8z',
    'lime M17 22q-6 4-5 14h4q0-9 3-11z',
  ],
  professor: [
    'sand o24,25,12',
    'paper M12 27q12 8 24 0 0 14-12 19-12-5-12-19z',
    'ice o19,23,4 o29,23,4',
    'coal M3 11l21-8 21 8-21 7z',
    '-yellow M40 12v10',
  ],
  stranger: [
    'violet M5 45q3-16 8-21Q13 7 25 3q10 7 10 21 6 6 8 21z',
    'ink M17 26q0-13 7-14 7 3 7 14-7 7-14 0z',
    '*yellow o21,22,1.4 o27,22,1.4',
    'brass o24,35,2.5',
  ],
  athanor: [
    'stone M11 44V16h26v28z',
    'red M8 16L24 3l16 13z',
    'coal M16 44V33a8 8 0 0 1 16 0v11z',
    `orange ${flame(24, 44, 16)}`,
    'yellow o24,20.5,2.5',
  ],
  pact: [
    'sand M9 6h26v32q0 5-5 5H6q3-1 3-6z',
    '-ink M14 13h16M14 19h16M14 25h8',
    '-red M13 35q3-6 5 0t7-2',
    'coal M27 34Q29 11 46 5q0 19-19 29z',
  ],
} satisfies Record<string, Drawing>;
