import { keysOf } from '../../../../engine/core/arrays';
import { library } from './effect';
import type { Described } from './effect';
import type { MaterialId } from './materials';

export type Point = readonly [x: number, y: number];

export interface Beaker extends Described {
  /** The inside of the glass, in cells: from the left lip, down and round to the right lip. */
  readonly outline: readonly Point[];
  /** The left column of each divider. */
  readonly dividers: readonly number[];
  /** The twenty vials that a run starts with. */
  readonly deck: Readonly<Partial<Record<MaterialId, number>>>;
}

/** Completes an outline from its left half. */
function symmetric(left: readonly Point[]): Point[] {
  return [...left, ...left.map(([x, y]): Point => [80 - x, y]).reverse()];
}

export const BEAKERS = library<Beaker>()({
  beaker: {
    name: 'Beaker',
    text: () => 'Five even wells, and a little of everything.',
    outline: symmetric([
      [0, 0],
      [0, 61],
      [1, 63],
      [3, 64],
    ]),
    dividers: [15, 31, 47, 63],
    deck: { sand: 3, water: 4, oil: 2, fire: 4, gunpowder: 1, frost: 2, seed: 2, acid: 2 },
  },
});

export type BeakerId = keyof typeof BEAKERS;
export const BEAKER_IDS = keysOf(BEAKERS);
