import type { Drawing } from '../Picture';
import { flame, spark } from './motifs';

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
  goldPan: [
    'steel M3 22q21-14 42 0-5 17-21 17T3 22z',
    'blue M9 23q15-8 30 0-15 14-30 0z',
    'yellow o20,24,3 o28,23,2.3',
    `yellow ${spark(35, 15, 12)}`,
  ],
  piggyBank: [
    'yellow o23,9,5',
    'pink M8 28q0-14 17-14l7 1 5-4v7l4 6h4v7h-5l-4 5v6h-6v-4H19v4h-6v-7z',
    '*ink o35,23,1.3',
    '-ink M19 18h8M8 26q-6 0-4-5',
  ],
  receipts: [
    '-ink M24 3v38',
    'sand M8 19l27-6 5 19-27 6z',
    'paper M12 12l26 3-2 20-4-2-3 2-4-3-3 2-4-3-4 2-4-2z',
    '-ink M16 19l15 2M16 24l10 1M24 3v12',
    'wood b13,40,22,4',
  ],
  moneylender: [
    '=brass M24 8v33M15 43h18M9 14l30-4',
    '-ink M9 14L3 29M9 14l6 15M39 10l-6 13M39 10l6 13',
    'yellow o9,26,3.5',
    'steel M2 29h14q-7 8-14 0zM32 23h14q-7 8-14 0z',
  ],
  midas: [
    'yellow M16 44l-8-16q2-4 7 2V9q3-4 5 0v12q3-3 6 0 3-2 5 1 4-1 5 2l-2 20z',
    'red b14,40,22,5',
    `paper ${spark(29, 15, 13)}${spark(7, 17, 9)}`,
  ],
  gambler: [
    'paper M24 4l18 9v22l-18 9-18-9V13z',
    '-ink M6 13l18 9 18-9M24 22v22',
    '*red o24,13,2.6',
    '*ink o11,22,1.7 o19,35,1.7 o29,26,1.7 o33,29,1.7 o37,32,1.7',
  ],
  burntOffering: [
    `orange ${flame(24, 29, 27)}`,
    'yellow o24,21,5.5',
    '-ink M24 18v6',
    'stone M7 28h34l-6 7H13zM19 35h10l4 9H15z',
  ],
  philosophersStone: [
    '-brass o24,24,21M24 3l18 32H6z',
    'red M16 14h16l7 10-15 17L9 24z',
    '-ink M9 24h30M16 14l3 10 5 17 5-17 3-10',
    `yellow ${spark(38, 16, 14)}`,
  ],
} satisfies Record<string, Drawing>;
