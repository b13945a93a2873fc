import type { Drawing } from '../Picture';
import { cloud, drop, flake } from './motifs';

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
} satisfies Record<string, Drawing>;
