import type { ToolId } from '../../rules/content/tools';
import type { Drawing } from '../Picture';
import { burst, drop, flame, spark } from './motifs';

export const tools: Readonly<Record<ToolId, Drawing>> = {
  drill: [
    'steel M21 22h6v17l-3 7-3-7z',
    '-ink M21 27l6 3M21 32l6 3M21 37l5 3',
    '=brass M24 22v-5h11V8H24',
    'wood b32,9,6,7',
    'wood M17 8q7-9 14 0z',
  ],
  stirrer: [
    'ice M8 20h32l-3 24H11z',
    'violet M9.3 30q7-4 15 0t14.5 0L37 44H11z',
    '-paper M16 37q8 5 16-1',
    '=wood M23 37L35 4',
  ],
  fuse: [
    '=sand M5 41q13 6 15-3t-5-11q-4-9 6-10t12-3',
    `orange ${burst(37, 20, 17)}`,
    `*yellow ${spark(37, 16, 8)}`,
  ],
  wall: [
    'wood M7 44V11l5.5-7L18 11v33z M18.5 44V11L24 4l5.5 7v33z M30 44V11l5.5-7L41 11v33z',
    'steel b4,17,40,5 b4,33,40,5',
    '*ink o12.5,19.5,1 o35.5,19.5,1 o12.5,35.5,1 o35.5,35.5,1',
  ],
  ladle: [
    '=steel M27 31l8-23q3-6 8-1',
    'brass M5 29h25q0 14-12.5 14T5 29z',
    'blue M5 29q12.5-7 25 0-12.5 5-25 0z',
    `blue ${drop(7, 47, 7)}`,
  ],
  match: [
    '=sand M13 44l15-21',
    `orange ${flame(30, 27, 25)}`,
    `*yellow ${flame(30, 26, 13)}`,
    'red o29,22,3.5',
  ],
  charge: [
    'blue M3 12q5-5 10.5 0T24 12t10.5 0T45 12v33H3z',
    'coal o24,32,10',
    'steel b21,19,6,4',
    '-sand M24 19q0-7 6-11',
    `yellow ${spark(32, 12, 11)}`,
    '-paper M18 30q1-4 5-4o9,24,1.5o39,28,2',
  ],
  seal: [
    'paper b4,9,40,28',
    '-ink M4 9l20 16L44 9',
    'red M19 31l-4 15 6-3 3 3 3-3 6 3-4-15z',
    'red o24,26,9',
    `*yellow ${spark(24, 31, 10)}`,
  ],
  rose: [
    '=steel M24 3v9',
    'brass M20 11h8l11 12H9z',
    `blue ${drop(7, 42, 9)}${drop(16, 36, 9)}${drop(24, 46, 9)}${drop(32, 36, 9)}${drop(41, 42, 9)}`,
  ],
  mallet: [
    '=wood M26 19L8 43',
    'red M22 4l21 15-8 12-21-15z',
    '-ink M26 7l-8 12M39 16l-8 12',
    '-ink M40 34l5 3M36 38l2 6M30 37l-2 5',
  ],
  pipette: [
    'ice M27 15l6 6-18 16-6 2 2-6z',
    'lime M19 24l5 5-9 8-6 2 2-6z',
    'red M27 15l7-9q5-4 8 0 4 3 0 8l-9 7z',
    '=steel M25 13l10 10',
    `lime ${drop(6, 48, 7)}`,
  ],
  decanter: [
    'ice M20 12h8v9q14 9 13 18-1 5-8 5H15q-7 0-8-5-1-9 13-18z',
    'violet M10.5 30h27q4 5 3.5 9-1 5-8 5H15q-7 0-8-5-.5-4 3.5-9z',
    'ice o24,7,4.5',
    '-paper M13 35q-1 4 2 5',
  ],
};
