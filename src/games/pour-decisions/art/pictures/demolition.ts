import type { Drawing } from '../Picture';
import { burst } from './motifs';

export const demolition = {
  shrapnel: [
    `orange ${burst(24, 37, 26)}`,
    '*yellow o24,24,4',
    'steel M4 6l9 3-5 5zM37 4l6 7-8 2zM39 35l6 6-9 3zM4 37l7-2-1 9z',
  ],
  wreckingBall: [
    'red b4,22,11,7 b4,29,8,7 b4,36,14,7',
    '-ink M38 3L30 22',
    'steel o36,8,2.5 o34,13,2.5 o32,18,2.5',
    'coal o29,31,11',
    '-steel M23 28q2-4 6-4',
  ],
  blastingCap: [
    'red M8 36l18-18 8 8-18 18z',
    'brass M22 22l4-4 8 8-4 4z',
    '-ink M30 22q6-2 6-9M12 32l8 8',
    `yellow ${burst(37, 17, 14)}`,
  ],
  nitro: [
    'ice M20 8h8v9l9 8v18H11V25l9-8z',
    'yellow M11 28h26v15H11z',
    'wood b19,4,10,5',
    `red ${burst(24, 42, 13)}`,
    '-ink M5 18l3 3M43 18l-3 3M3 28h4M41 28h4',
  ],
  bigRedButton: [
    'yellow b5,31,38,11',
    '*ink M9 42l6-11h5l-6 11zM20 42l6-11h5l-6 11zM31 42l6-11h5l-6 11z',
    'steel b9,26,30,5',
    'red M12 26q0-13 12-13t12 13z',
    '-paper M17 21q2-4 6-4',
    '-ink M24 4v4M11 7l3 4M37 7l-3 4',
  ],
} satisfies Record<string, Drawing>;
