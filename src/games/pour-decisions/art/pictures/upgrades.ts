import type { Drawing } from '../Picture';
import { leaf, spark } from './motifs';

export const upgrades = {
  ladle: ['=steel M26 30L35 6q4-3 7 2', 'steel M5 28h24q0 14-12 14T5 28z', '*blue M8 29h18l-1 3H9z'],
  sieve: [
    'steel M6 15h30q0 16-15 16T6 15z',
    '-ink M14 15l2 14M21 15v16M28 15l-2 14M8 22h26',
    '=wood M4 14h41',
    '*brass o15,37,1.5 o22,41,1.5 o27,36,1.5 o17,44,1',
  ],
  rack: [
    'red b9,8,7,30',
    'blue b20.5,8,7,30',
    'lime b32,8,7,30',
    'paper b9,6,7,8 b20.5,6,7,8 b32,6,7,8',
    'wood b4,20,40,5 b4,37,40,6',
  ],
  hook: ['wood b10,4,28,11', '=brass M24 11v14c12 2 10 17 0 17q-8 0-9-8', '*ink o15,9.5,1.2 o33,9.5,1.2'],
  scope: [
    '=wood M24 27l-8 17M24 27l8 17',
    'brass M4 28l12-7 4 7-13 6z',
    'red M14 20l16-9 6 11-16 8z',
    'brass M29 9l8-4 8 14-9 5z',
  ],
  strongbox: [
    'wood M5 22q0-13 10-13h18q10 0 10 13v19H5z',
    'steel b11,9,5,32 b32,9,5,32',
    '-ink M5 23h38',
    'yellow b20,19,8,10',
    '-ink M24 23v3',
  ],
  haggler: [
    'blue M15 28l-5 17 8-4 5 5 2-16zM33 28l5 17-8-4-5 5z',
    'red o24,19,15',
    '-sand o24,19,11M19 25l10-12o19.5,15,2o28.5,23,2',
  ],
  bell: [
    'brass M8 35a16 18 0 0 1 32 0z',
    'steel b21,11,6,6',
    'wood b4,35,40,6',
    '-paper M14 29q2-6 7-8',
    '-ink M9 12l4 4M39 12l-4 4',
  ],
  window: [
    'ice b7,17,34,24',
    '-ink M18 17v24M30 17v24M7 29h34',
    'red M8 6h32l5 11H3z',
    'paper M15 6h6l-1 11h-8zM27 6h6l3 11h-8z',
    'wood b4,40,40,4',
  ],
  crowbar: ['wood b20,25,24,19', '-ink M20 25l24 19M44 25L20 44', '=red M6 43L29 10q5-6 10 1'],
  demijohn: [
    'green M20 5h8v8q14 4 14 18 0 13-18 13T6 31q0-14 14-18z',
    'sand M6 28h36q1 16-18 16T6 28z',
    '-ink M8 36h32M15 28l2 15M24 28v16M33 28l-2 15',
    'wood b19,2,10,4',
  ],
  chain: [
    'brass o8,9,3.5 o14,7,3.5 o20,8,3.5 o25,12,3.5',
    'brass o29,30,15',
    'paper o29,30,11',
    '-ink M29 22v8l5 3',
  ],
  palette: [
    'wood M24 6C4 6-2 34 14 41q9 3 10-4t9-4c17 2 15-27-9-27z',
    'red o13,19,3.5',
    'yellow o22,13,3.5',
    'blue o33,16,3.5',
    'lime o13,30,3.5',
    'paper o35,26,2.5',
  ],
  letter: ['paper b4,11,40,27', '-ink M4 11l20 16 20-16M4 38l15-15M44 38L29 23', 'violet o24,27,5.5'],
  wand: [
    '=wood M7 42L31 17M22 26l-2-8',
    `lime ${leaf(20, 19, 8, -1)}`,
    `pink ${spark(35, 23, 20)}`,
    `yellow ${spark(41, 35, 8)}`,
  ],
  patron: [
    'coal M14 6h20l-2 20H16z',
    'red b16,20,16,5',
    'coal M6 26h36q-18 8-36 0z',
    'brown M24 36q-6-4-9 0t-7 1q5 8 16 2 11 6 16-2-4 3-7-1t-9 0z',
  ],
} satisfies Record<string, Drawing>;
