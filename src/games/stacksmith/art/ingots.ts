import type { ShapeId } from '../rules/content/shapes';
import { STARTING_INGOTS } from './starting-ingots';
import type { Ingot } from './starting-ingots';

function rimmed(colour: string, stamp: string): Ingot {
  return { colour, stamp, isRimmed: true };
}

export const INGOTS: Readonly<Record<ShapeId, Ingot>> = {
  ...STARTING_INGOTS,
  girder: rimmed('#d9453a', 'M6.5 15l3-6 2.5 6 2.5-6 3 6'),
  crook: rimmed('#b98550', 'M15 17V10a3 3 0 0 0-6 0v1'),
  key: rimmed('#f3df86', 'M9.5 9a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M12 12v5.5h3'),
  pixel: rimmed('#fff3d6', 'M12 6.5v10M8 13l4 4 4-4'),
  rivet: rimmed('#52d0e6', 'M8 12h1M15 12h1M8.5 11.5v1M15.5 11.5v1'),
  elbow: rimmed('#6fd672', 'M8.5 7.5v8h8'),
  rod: rimmed('#ffa877', 'M8 16l8-8'),
  thumb: rimmed('#4f74d9', 'M7.5 16v-4a4.5 4.5 0 0 1 9 0v4M12 12v4'),
  slab: rimmed('#8aa39b', 'M7 9.5h10M7 14.5h10'),
  anvil: rimmed('#7d86b3', 'M6.5 8.5h11l-4 3.5 1.5 4H9l1.5-4z'),
  quicksilver: rimmed('#b9f0ee', 'M12 6.5c6 7 3 10.5 0 10.5s-6-3.5 0-10.5z'),
  U: rimmed('#ff9424', 'M8 7.5V13a4 4 0 0 0 8 0V7.5'),
  bracket: rimmed('#cf4d7c', 'M7.5 12L12 7.5l4.5 4.5M7.5 17l4.5-4.5 4.5 4.5'),
  plus: rimmed('#e86ad2', 'M12 7v10M7 12h10'),
  hammer: rimmed('#2f9e63', 'M7.5 8h9v2h-9zM12 10v7'),
  twins: rimmed('#f0b6ea', 'M9.5 7.5v9M14.5 7.5v9'),
  clinker: rimmed('#9a6fd0', 'M8 8l8 8M16 8l-8 8'),
};

export const HEX_COLOUR = '#d29bff';

/** How the two smiths are told apart. */
export const SMITHS = [
  {
    colour: '#ff8f5e',
    sign: 'Sun',
    figure: 'sun',
    badge: 'M12 1l2.8 4.2 5-1-1 5L23 12l-4.2 2.8 1 5-5-1L12 23l-2.8-4.2-5 1 1-5L1 12l4.2-2.8-1-5 5 1z',
  },
  { colour: '#7fe3ff', sign: 'Moon', figure: 'moon', badge: 'M14 2a10 10 0 1 0 8 14A9 9 0 0 1 14 2z' },
] as const;
