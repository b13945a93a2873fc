import type { FittingId } from '../../rules/content/fittings';
import type { Drawing } from '../Picture';
import { drop, flame, leaf, spark } from './motifs';

export const fittings: Readonly<Record<FittingId, Drawing>> = {
  lamp: [
    '=brass M13 29q-11-5-9 3 1 4 9 3',
    'brass M17 44l3-6h8l3 6z',
    'brass M11 27h20l11-4q-3 16-18 16-12 0-13-12z',
    'wood M16 27q6-9 12 0z',
    `orange ${flame(41, 21, 16)}`,
    `brown ${drop(23, 37, 8)}`,
  ],
  forge: [
    'stone M6 44V27h36v17z',
    '-ink M6 36h36M15 27v9M33 27v9M24 36v8',
    'red M8 27q2-9 9-7 7-8 14 0 7-2 9 7z',
    '-yellow M15 24l5-1 4-4 4 5h6',
    `orange ${flame(24, 15, 13)}`,
    `yellow ${spark(10, 16, 8)}${spark(38, 15, 8)}`,
  ],
  spring: [
    'blue M21 33q0-19-13-15Q15 4 24 18 33 4 40 18q-13-4-13 15z',
    'blue M4 37q20-10 40 0-2 7-20 7T4 37z',
    '-paper M13 38q3-3 6 0t5 0 5 0 6 0',
    `ice ${drop(7, 30, 8)}${drop(41, 30, 8)}${drop(24, 10, 8)}`,
  ],
  magazine: [
    '-ink M24 13q1-9 12-6',
    'wood M12 13h24q7 16 0 31H12q-7-15 0-31z',
    '=steel M11 19h26M11 38h26',
    'coal o24,28.5,5',
    `yellow ${spark(39, 13, 12)}`,
  ],
  dune: [
    'orange o13,13,7',
    'brass M14 38Q26 24 34 15q5 11 12 17v6z',
    'sand M2 43v-7q9-4 15-12 12 14 29 13v6z',
    '-ink M17 24q-3 9 5 14M28 40h6M7 39h5',
  ],
  seam: [
    'stone M3 44l4-19 12-7 14 6 11 20z',
    'steel M6 31l12 1 8-5 9 1 4 7-12-1-8 6-15-2z',
    '=wood M37 10L25 23',
    'steel M27 3q17 0 18 19Q39 10 27 3z',
    `paper ${spark(13, 19, 11)}`,
  ],
  oak: [
    'wood M6 44V17l5-5 5 5v27zM19 44V13l5-5 5 5v31zM32 44V17l5-5 5 5v27z',
    '-brown M11 19v6M24 15v10M37 20v5M11 37v4M24 38v3M37 36v5',
    'brass b3,28,42,5',
    `green ${leaf(29, 11, 10)}`,
  ],
  slate: [
    'stone b5,33,19,10 b15,23,18,10 b24,13,19,10',
    'steel b24,33,19,10 b5,23,10,10 b33,23,10,10 b5,13,19,10',
    'coal M3 13l3-6h36l3 6z',
  ],
  weirs: [
    'paper M5 8h38v35H5z',
    'blue M5 20h13q8 0 9 14h16v9H5z',
    'ice b16,26,5,17',
    '-paper M8 24h4M30 38q2-2 4 0t5 0',
    '-red M34 12v12m-4-4l4 4 4-4',
  ],
  basket: [
    '-ink M9 28L24 6l15 22o24,4,2',
    'lime M11 28q13-12 26 0z',
    `green ${leaf(24, 23, 9)}${leaf(24, 23, 8, -1)}`,
    'wood M7 28h34q-2 16-17 16T7 28z',
    '-ink M10 36h28M17 28l2 15M31 28l-2 15',
  ],
};
