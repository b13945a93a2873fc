import { itemAt, keysOf } from '../../../../engine/core/arrays';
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

/** An outline with a pointed foot between each pair of columns. */
function tubes(columns: readonly number[]): Point[] {
  const feet = columns.slice(1).flatMap((right, index): Point[] => {
    const left = itemAt(columns, index);
    return [
      [left, 60],
      [left + 4, 64],
      [right - 4, 64],
    ];
  });
  return [[0, 0], ...feet, [80, 60], [80, 0]];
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
  flask: {
    name: 'Flask',
    text: () => 'A narrow neck: tilt to reach the outer wells. Packed for fire.',
    outline: symmetric([
      [17, 0],
      [17, 12],
      [0, 46],
      [0, 61],
      [1, 63],
      [3, 64],
    ]),
    dividers: [17, 32, 46, 61],
    deck: { fire: 6, oil: 4, gunpowder: 4, water: 3, sand: 3 },
  },
  crucible: {
    name: 'Crucible',
    text: () => 'Four deep wells, hot and cold vials, and one redraw fewer.',
    outline: symmetric([
      [0, 0],
      [0, 42],
      [2, 50],
      [7, 57],
      [15, 62],
      [25, 64],
    ]),
    dividers: [21, 39, 57],
    deck: { lava: 3, fire: 3, frost: 5, water: 5, salt: 2, sand: 2 },
    terms(terms) {
      terms.redraws--;
    },
  },
  terrace: {
    name: 'Terrace',
    text: () => 'Five steps for a gardener, with a hand of six.',
    outline: [
      [0, 0],
      [0, 50],
      [16, 50],
      [16, 54],
      [32, 54],
      [32, 58],
      [48, 58],
      [48, 61],
      [64, 61],
      [64, 64],
      [78, 64],
      [80, 62],
      [80, 0],
    ],
    dividers: [16, 32, 48, 64],
    deck: { seed: 6, water: 4, sand: 3, fire: 4, oil: 2, acid: 1 },
    terms(terms) {
      terms.hand++;
    },
  },
  rack: {
    name: 'Tube Rack',
    text: () => 'Seven narrow tubes and plenty of acid, but only four catalyst slots.',
    outline: tubes([0, 11, 22, 34, 46, 58, 69, 80]),
    dividers: [10, 21, 33, 45, 57, 68],
    deck: { acid: 5, iron: 3, salt: 3, water: 4, fire: 3, sand: 2 },
    terms(terms) {
      terms.slots--;
    },
  },
  alembic: {
    name: 'Alembic',
    text: () => 'Twin bulbs and noble metals. Earn $1 more every round.',
    outline: symmetric([
      [6, 0],
      [6, 16],
      [0, 30],
      [0, 54],
      [4, 61],
      [10, 64],
      [28, 64],
      [35, 60],
      [39, 50],
    ]),
    dividers: [19, 39, 59],
    deck: { quicksilver: 4, iron: 3, acid: 3, sand: 3, fire: 4, water: 3 },
    payout: () => 1,
  },
});

export type BeakerId = keyof typeof BEAKERS;
export const BEAKER_IDS = keysOf(BEAKERS);
