import { keysOf } from '../../../../engine/core/arrays';

export type Motion = 'fixed' | 'powder' | 'liquid' | 'gas';

export interface Physics {
  motion: Motion;
  /** What is denser sinks through liquids and gases. */
  density: number;
  /** How many cells a liquid slides in a tick. */
  flow: number;
  /** How many ticks a gas lasts, at the least. */
  life: number;
}

export interface Material extends Readonly<Physics> {
  readonly name: string;
  /** The one plain line on its card. */
  readonly text: string;
}

const STILL = { flow: 0, life: 0 };

function fixed(name: string, text: string): Material {
  return { name, text, motion: 'fixed', density: 99, ...STILL };
}

function powder(name: string, density: number, text: string): Material {
  return { name, text, motion: 'powder', density, ...STILL };
}

function liquid(name: string, density: number, flow: number, text: string): Material {
  return { name, text, motion: 'liquid', density, ...STILL, flow };
}

function gas(name: string, life: number, text: string): Material {
  return { name, text, motion: 'gas', density: 1, ...STILL, life };
}

/** A material's place in this table is its code in saved grids, so new ones go at the end. There is room for 32. */
export const MATERIALS = {
  air: { ...fixed('Air', 'Nothing at all.'), density: 0 },
  wall: fixed('Wall', 'The beaker itself.'),
  glass: fixed('Glass', 'Nothing eats it, and nothing breaks it.'),
  shock: fixed('Any explosion', 'The force of an explosion.'),
  sand: powder('Sand', 50, 'Turns water to mud and oil to tar.'),
  water: liquid('Water', 30, 8, 'Best on sand, vines, iron or lava.'),
  oil: liquid('Oil', 20, 6, 'Lay it now, and light it later.'),
  fire: gas('Fire', 12, 'Spreads through oil and wood.'),
  steam: gas('Steam', 16, 'Rises, and beads on anything cold.'),
  mud: powder('Mud', 55, 'Good for seeds. Bakes hard.'),
  gunpowder: powder('Gunpowder', 45, 'Explodes when a flame finds it.'),
  acid: liquid('Acid', 34, 8, 'Eats down through layers.'),
  frost: powder('Frost', 25, 'Freezes water, mud and lava.'),
  ice: fixed('Ice', 'Melts back into water.'),
  lava: liquid('Lava', 48, 2, 'A fire that sinks and stays.'),
  stone: fixed('Stone', 'Yields to acid and blasts.'),
  seed: powder('Seeds', 32, 'Sprout in mud, ash or water.'),
  vine: fixed('Vine', 'Drinks water. Burns fast.'),
  blossom: fixed('Blossom', 'A vine at its best.'),
  wood: fixed('Wood', 'Burns through, and spills what it held.'),
  iron: powder('Iron', 70, 'Rusts in water, fizzes in acid.'),
  rust: powder('Rust', 60, 'Burns hot enough to make lava.'),
  salt: powder('Salt', 46, 'Turns ice and water to brine.'),
  brine: liquid('Brine', 36, 8, 'Grows crystals, hot or cold.'),
  crystal: fixed('Crystal', 'Lovely, and brittle.'),
  fumes: liquid('Fumes', 5, 4, 'Pool in a well until a flame finds them.'),
  ash: powder('Ash', 40, 'Feeds seeds and calms acid.'),
  tar: powder('Tar', 52, 'Smoulders long and slow.'),
  quicksilver: liquid('Quicksilver', 80, 8, 'Finds gold in sand and iron.'),
  gold: powder('Gold', 90, 'Only acid can touch it.'),
} as const satisfies Record<string, Material>;

export type MaterialId = keyof typeof MATERIALS;

export const MATERIAL_IDS = keysOf(MATERIALS);

/** The materials that a player sees, without the simulation's internal ones. */
export const SUBSTANCES = MATERIAL_IDS.filter((id) => id !== 'air' && id !== 'wall' && id !== 'shock');

export function codeOf(material: MaterialId): number {
  return MATERIAL_IDS.indexOf(material);
}
