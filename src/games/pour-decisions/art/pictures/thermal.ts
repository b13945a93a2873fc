import type { Drawing } from '../Picture';
import { cloud, drop, flake, spark } from './motifs';

export const thermal = {
  thermometer: [
    'paper M19 9a5 5 0 0 1 10 0v20a8.5 8.5 0 1 1-10 0z',
    'red M22 17h4v14a5 5 0 1 1-4 0z',
    '-ink M33 10h5M33 16h3M33 22h5',
    `-blue ${flake(10, 21, 11)}`,
  ],
  iceTongs: [
    'ice b14,25,20,18',
    '-paper M18 35l6-6M24 38l5-5',
    '=steel M15 5q22 14 24 22l-5 6M33 5Q11 19 9 27l5 6',
    'brass o24,11,2.5',
  ],
  coldSnap: [
    'blue o24,24,19',
    `-paper ${flake(24, 39, 30)}M20 11l4 4 4-4M20 37l4-4 4 4M11 22l5-2-1-6M37 26l-5 2 1 6M11 26l5 2-1 6M37 22l-5-2 1-6`,
    'ice o24,24,3.5',
  ],
  condenser: [
    '=brass M5 8h22q9 3 0 6H14q-9 3 0 6h13q9 3 0 6h-2q-4 1-4 5',
    `blue ${drop(21, 46, 11)}`,
    `paper ${cloud(39, 40, 8)}`,
  ],
  heatEngine: [
    `paper ${cloud(18, 11, 8)}`,
    'coal M9 14h8l-1 9h-6z',
    'red M6 23h24v-9h12v22H6z',
    'ice b33,18,6,6',
    'brass o13,38,5 o33,36,8',
    '-ink M13 38l20-2M33 28v16M18 23v10M24 23v10',
  ],
  kettle: [
    '=coal M14 21q9-17 19 0',
    'teal M11 30L3 21l4-2 8 6z',
    'teal M9 42q-1-22 14-22t15 22z',
    'brass o23,19,2.5',
    '-paper M15 34q1-6 5-8',
    `paper ${cloud(8, 14, 6)}`,
  ],
  iceHouse: [
    'ice M4 40a20 24 0 0 1 40 0z',
    '-ink M6 31h36M12 22h24M24 16v6M17 22v9M31 22v9M11 31v9M38 31v9',
    'coal M18 40v-3a6 6 0 0 1 12 0v3z',
  ],
  snowGlobe: [
    'blue o24,21,17',
    'paper M10 31q14-6 28 0-5 7-14 7t-14-7z',
    'green M24 12l7 18H17z',
    '*paper o14,17,1.3 o33,14,1.3 o35,23,1.3 o20,9,1.2',
    'wood M13 36h22l3 8H10z',
  ],
  hotSpring: [
    'stone M3 34q21-12 42 0-2 10-21 10T3 34z',
    'teal M9 34q15-6 30 0-15 9-30 0z',
    '=paper M15 24q-4-5 0-9t0-8M24 23q-4-5 0-9t0-9M33 24q-4-5 0-9t0-8',
  ],
  weathervane: [
    '=coal M24 24v20M6 31h34',
    'red M38 26l8 5-8 5z',
    'brass M10 8q8 1 11 8 5 0 6-9l5-2 4 5-3 1q1 13-10 13T10 8z',
    '*ink o31,9,1',
  ],
  frostWedge: [
    'stone M4 43l3-21 11-3 5 24zM44 43l-3-21-11-3-4 24z',
    'ice M14 5h20L24.5 38z',
    '-paper M21 9l2 12',
  ],
  glacier: [
    'ice M7 27l8-14 5 4 6-13 15 23z',
    'blue b3,27,42,17',
    'teal M7 27h34l-7 12-11 3-9-5z',
    '-ink M26 4l-1 14 5 9',
  ],
  demon: [
    'paper M12 16L8 3l11 8zM36 16l4-13-11 8z',
    'blue M24 10a16 16 0 0 0 0 33z',
    'red M24 10a16 16 0 0 1 0 33z',
    'yellow M13 21l8 4-7 2zM35 21l-8 4 7 2z',
    '-ink M16 33q8 6 16 0',
  ],
  absoluteZero: [
    'ice M24 2l19 11v22L24 46 5 35V13z',
    '=blue M24 12c-11 0-11 24 0 24s11-24 0-24',
    `paper ${spark(39, 17, 14)}${spark(9, 44, 11)}`,
  ],
} satisfies Record<string, Drawing>;
