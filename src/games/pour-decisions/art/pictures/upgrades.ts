import type { Drawing } from '../Picture';
import {} from './motifs';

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
} satisfies Record<string, Drawing>;
