import { range } from 'es-toolkit';
import { library } from '../rules/content/effect';
import type { MaterialId } from '../rules/content/materials';
import { HEIGHT, WIDTH } from '../rules/sand/grid';
import type { Box } from '../rules/sand/paint';
/* Apparatus for the sandbox. Each is boxes of material, placed from its own middle. */

type Part = readonly [material: MaterialId, box: Box];

export interface Stamp {
  readonly name: string;
  readonly text: string;
  readonly parts: readonly Part[];
  /** It stands on the floor, whatever row it is put at. */
  readonly isStanding?: boolean;
}

function slope(direction: 1 | -1): Part[] {
  return range(-7, 8).map((step) => ['glass', [step * direction, step - 1, step * direction + 1, step + 1]]);
}

function cup(material: MaterialId, reach: number, depth: number): Part[] {
  return [
    [material, [-reach, -depth, 2 - reach, depth]],
    [material, [reach - 2, -depth, reach, depth]],
    [material, [-reach, depth - 2, reach, depth]],
  ];
}

function funnel(): Part[] {
  return range(0, 8).flatMap((step): Part[] => [
    ['glass', [step - 10, step - 6, step - 9, step - 4]],
    ['glass', [9 - step, step - 6, 10 - step, step - 4]],
  ]);
}

const PIPE: Part[] = [
  ['glass', [-3, 2, -2, 8]],
  ['glass', [2, 2, 3, 8]],
];

export const STAMPS = library<Stamp>()({
  divider: {
    name: 'Divider',
    text: 'A wall of glass, down to the floor.',
    parts: [['glass', [-1, 0, 1, HEIGHT]]],
  },
  sluice: {
    name: 'Sluice',
    text: 'A wall with a gate of ice, which heat or salt opens.',
    parts: [
      ['glass', [-1, -28, 1, -14]],
      ['ice', [-1, -14, 1, 0]],
    ],
    isStanding: true,
  },
  tray: { name: 'Tray', text: 'Holds things up until it burns.', parts: cup('wood', 9, 4) },
  flask: {
    name: 'Flask',
    text: 'Sealed with wood. Paint inside it.',
    parts: [...cup('glass', 7, 7), ['wood', [-5, -7, 5, -5]]],
  },
  burner: {
    name: 'Burner',
    text: 'A cup of lava on a stand.',
    parts: [
      ['glass', [-1, 2, 1, HEIGHT]],
      ['glass', [-4, -2, 4, 2]],
      ['lava', [-3, -2, 3, 1]],
    ],
  },
  leftChute: { name: 'Left chute', text: 'Slides things to the left.', parts: slope(-1) },
  rightChute: { name: 'Right chute', text: 'Slides things to the right.', parts: slope(1) },
  funnel: { name: 'Funnel', text: 'Gathers a shower into one stream.', parts: [...funnel(), ...PIPE] },
});

export type StampId = keyof typeof STAMPS;

/** A stamp's boxes when it is put at a spot. */
export function partsAt(id: StampId, x: number, y: number): Part[] {
  const { parts, isStanding } = STAMPS[id];
  const row = isStanding ? HEIGHT : y;
  return parts.map(([material, [left, top, right, bottom]]) => [
    material,
    [
      Math.max(0, x + left),
      Math.max(0, row + top),
      Math.min(WIDTH, x + right),
      Math.min(HEIGHT, row + bottom),
    ],
  ]);
}
