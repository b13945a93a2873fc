import type { Drawing } from '../Picture';
import {} from './motifs';

export const variety = {
  dominoes: [
    'paper M4 42l9-26 9 3-9 26z',
    'paper M21 43l4-29 9 1-4 29z',
    'coal b35,14,9,30',
    '-ink M9 29l8 3M23 29l9 1',
    '*ink o15,24,1.5 o11,37,1.5 o29,20,1.3 o28,25,1.3 o26,36,1.5',
    '*paper o39.5,21,1.5 o39.5,36,1.5',
  ],
  protractor: [
    'brass M3 36a21 21 0 0 1 42 0z',
    'paper M14 32a10.5 11 0 0 1 20 0z',
    '-ink M24 15v4M13 18l2 4M35 18l-2 4M6 26l4 2M42 26l-4 2',
    '=red M24 35L38 8',
  ],
  sprinkler: [
    '=teal M37 18q10 4 2 14M22 28L12 17',
    'teal M21 15h17l2 24H19z',
    'brass M5 19l9-9 2 10z',
    '-blue M5 24l-2 5M9 25v6M13 26l1 4M5 34v4M10 36v5',
  ],
  lookingGlass: ['=brass M20 30L11 43', 'brass o28,18,15', 'ice o28,18,11', '-paper M22 19l8-8M26 24l8-8'],
  prism: [
    '-ink M2 29l15-6',
    '*red M28 19l18-3v5z',
    '*yellow M28 20l18 1v5z',
    '*green M28 21l18 5v5z',
    '*violet M28 22l18 9v5z',
    'ice M23 7l15 32H8z',
    '-paper M22 16l-7 17',
  ],
} satisfies Record<string, Drawing>;
