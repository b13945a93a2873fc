import { keysOf } from '../../../../engine/core/arrays';
import type { Plan } from '../layout';
import { library } from './effect';
import type { Described } from './effect';
import type { MaterialId } from './materials';

/** A lasting change to how the beaker is laid out. */
export interface Fitting extends Described {
  /** A new fitting replaces an old one on the same part. */
  readonly part: 'left' | 'middle' | 'right' | 'dividers' | 'height' | 'tray';
  /** What it puts into the beaker. */
  readonly material: MaterialId;
}

function stocked(name: string, part: 'left' | 'middle' | 'right', material: MaterialId): Fitting {
  const wellOf = ({ wells }: Plan): number =>
    ({ left: 0, middle: wells.length >> 1, right: wells.length - 1 })[part];
  return {
    name,
    part,
    material,
    text: () => `The ${part} well always starts deep in ${material}.`,
    plan(plan) {
      plan.wells[wellOf(plan)] = [{ material, depth: 21 }];
    },
  };
}

function framed(name: string, material: MaterialId): Fitting {
  return {
    name,
    part: 'dividers',
    material,
    text: () => `Dividers are ${material}, wherever that is safe.`,
    plan(plan) {
      plan.dividers.fill(material);
    },
  };
}

export const FITTINGS = library<Fitting>()({
  lamp: stocked('Oil Lamp', 'left', 'oil'),
  forge: stocked('Forge', 'left', 'lava'),
  spring: stocked('Spring', 'middle', 'water'),
  magazine: stocked('Magazine', 'middle', 'gunpowder'),
  dune: stocked('Dune', 'right', 'sand'),
  seam: stocked('Iron Seam', 'right', 'iron'),
  oak: framed('Oak Staves', 'wood'),
  slate: framed('Slate Walls', 'stone'),
  weirs: {
    name: 'Low Weirs',
    part: 'height',
    material: 'glass',
    text: () => 'Dividers are lower, so wells spill into each other.',
    plan(plan) {
      plan.dividerHeight -= 7;
    },
  },
  basket: {
    name: 'Hanging Basket',
    part: 'tray',
    material: 'seed',
    text: () => 'An extra wooden tray, full of seeds.',
    plan(plan) {
      plan.trays.push({ frame: 'wood', holds: 'seed' });
    },
  },
});

export type FittingId = keyof typeof FITTINGS;
export const FITTING_IDS = keysOf(FITTINGS);
