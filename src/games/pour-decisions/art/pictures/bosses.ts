import type { Drawing } from '../Picture';
import { burst, cloud, drop, flake } from './motifs';

export const bosses = {
  winter: ['ice M4 42L18 15l7 11 6-7 13 23z', 'paper M18 15l6 10-4-1-3 4-4-3z', `-blue ${flake(36, 16, 12)}`],
  upheaval: [
    'ice M12 6h24v32l4 5H8l4-5z',
    'blue M12 6h24v14q-6 5-12 0t-12 0z',
    '=red M24 39V27M18 32l6-6 6 6',
  ],
  cooper: [
    'wood M13 12q-6 16 0 31h22q6-15 0-31z',
    'brown b10,6,28,6',
    '-ink M11 20h26M11 35h26M20 12v31M28 12v31',
  ],
  leveller: [
    'wood b3,18,42,13',
    'lime b16,21,16,7',
    'paper o26,24.5,2.5',
    '-ink M21 21v7M9 37v6M24 37v6M39 37v6',
  ],
  treacle: [
    '=steel M43 6L25 14',
    'steel o19,16,7',
    'orange M14 20h10q-4 9-2 14 12 2 15 9H4q2-7 12-9 2-6-2-14z',
  ],
  plumber: [
    '=steel M5 12h15v14h16v14',
    'brass b16,16,8,4',
    'brass b31,37,10,4',
    'red o30,13,5',
    '-ink M30 18v7',
  ],
  draught: ['=ice M4 18h24c9 0 8-12 1-10M4 26h33c9 0 8 12 0 10M9 34h11c7 0 6 9 1 8'],
  miser: [
    'ice M19 7h10v30a5 5 0 0 1-10 0z',
    'blue M19 35h10v2a5 5 0 0 1-10 0z',
    'wood b17,4,14,5',
    'brass b27,20,15,12',
    '-ink M30 20v-3a4.5 4.5 0 0 1 9 0v3M34.5 25v3',
  ],
  plumb: ['=wood M10 6h28', '-ink M24 8v14', 'brass M20 21h8v3l6 4-10 17-10-17 6-4z', '-ink M14 28h20'],
  glazier: [
    'ice M9 43V20a15 15 0 0 1 30 0v23z',
    'teal M24 13l8 13-8 13-8-13z',
    '-ink M24 5v8M9 26h7M32 26h7M24 39v4',
  ],
  critic: [
    'paper o21,20,14',
    '-brass M33 27q9 8 5 18',
    '-ink M12 21q9 7 18 0zM11 13l18 4',
    '*ink o21,22.5,2.3',
  ],
  clamp: ['=red M32 8H11v27h21', '=steel M30 20v24M23 44h14', 'steel b24,17,12,4'],
  censor: ['=steel M19 16l-5-7C8 3 1 11 6 16l6 7M29 32l5 7c6 6 13-2 8-7l-6-7', '=red M35 11L13 37'],
  hourglass: [
    'ice M13 8h22q0 11-9 16 9 5 9 16H13q0-11 9-16-9-5-9-16z',
    'sand M15 40l9-8 9 8zM19 19h10l-5 5z',
    'wood b9,4,30,4 b9,40,30,4',
  ],
  damp: ['paper b17,29,14,15', '-ink M24 29v-4q-6-3-1-7', `blue ${drop(33, 22, 16)}${drop(12, 17, 10)}`],
  fog: [`steel ${cloud(25, 28, 20)}`, '=steel M7 35h26M16 42h25'],
  drought: [
    `orange ${burst(24, 28, 26)}`,
    'yellow o24,15,6',
    'sand b4,31,40,13',
    '-ink M14 31l3 6-5 7M17 37l10 1 3-7M27 38l6 6',
  ],
  taxman: ['paper b9,5,27,37', '-ink M14 12h17M14 18h17M14 24h9', 'yellow o33,34,10', '=red M28 34h10'],
  thief: [
    'sand o24,25,17',
    'coal M7 20q17-6 34 0v8q-10 4-17-2-7 6-17 2z',
    '*paper o16,23,2.5 o32,23,2.5',
    'coal M9 15q15-20 30 0z',
    '-ink M20 35q5 2 9-1',
  ],
  purist: ['-brass M12 8q12-7 24 0-12 6-24 0', `paper ${drop(24, 45, 32)}`, '-blue M18 35q0 5 5 6'],
  colossus: [
    'stone M13 5h21l3 30H11z',
    'coal b15,15,7,3 b26,15,7,3',
    '-ink M24 15l-3 11h6M19 30h10M13 12h22',
    'steel M5 44l4-9h30l4 9z',
  ],
} satisfies Record<string, Drawing>;
