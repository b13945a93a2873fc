import type { Drawing } from '../Picture';
import { burst, leaf, spark } from './motifs';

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
  powderMonkey: [
    'brown o10,17,5 o38,17,5',
    'brown o24,18,13',
    'sand M15 18q1-8 9-4 8-4 9 4 0 11-9 11t-9-11z',
    '*ink o20,18,1.5 o28,18,1.5',
    'coal M12 29h24q3 8 0 16H12q-3-8 0-16z',
    '-brass M11 34h26M11 40h26',
    '-ink M21 24q3 2 6 0',
  ],
  sledgehammer: [
    '=wood M8 42L29 17',
    'steel M19 13l9-10 17 14-9 10z',
    '-ink M23 16l9-10',
    `yellow ${spark(39, 44, 13)}`,
  ],
  earTrumpet: [
    'brass M5 42q-2-8 9-12t16-23l13 19q-16-1-24 8t-10 9z',
    'coal M30 7q8 0 13 19-10-3-13-19z',
    '-ink M39 6q4 3 6 9',
  ],
  skyrocket: [
    '-wood M22 27L5 45',
    'red M15 24L29 10l9 9-14 14z',
    'yellow M26 8l17-3-3 17z',
    '-paper M20 21l7 7M24 17l7 7',
    `orange ${spark(9, 33, 9)}${spark(21, 45, 10)}`,
  ],
  flourMill: [
    'sand M15 44l4-24h10l4 24z',
    'red M17 20l7-9 7 9z',
    'paper M24 18L9 4 5 9zM24 18L38 3l5 5zM24 18l16 13-4 5zM24 18L11 34l-5-5z',
    'brown o24,18,2.5 b21,36,6,8',
  ],
  seedBomb: [
    'brown o22,30,14',
    '-green M29 18q5-4 5-9',
    `lime ${leaf(34, 11, 10)}${leaf(33, 13, 9, -1)}`,
    '*sand o16,26,1.6 o24,34,1.6 o27,25,1.4 o16,35,1.3',
  ],
  crater: [
    'wood M2 43l9-17q13 9 26 0l9 17z',
    'coal M11 26q13-7 26 0-13 10-26 0z',
    'stone M8 11l5-2 1 5-4 1zM35 8l5 1-1 5-5-1zM22 5l4-1 1 5h-4z',
    '-ink M17 20l-3-3M24 18v-5M31 20l3-4',
  ],
  sapper: [
    '=wood M10 43L31 12',
    'steel M12 7q21-4 32 19Q30 13 12 7z',
    'red b27,33,17,5 b27,38,17,5',
    '-ink M35 33v10M44 35q4-2 2-6',
  ],
} satisfies Record<string, Drawing>;
