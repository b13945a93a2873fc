import { keysOf } from '../../../../engine/core/arrays';
import { BASE_TRAITS, tuned } from './effect';
import type { Gear } from './effect';

export interface Upgrade extends Gear {
  readonly price: number;
}

export const UPGRADES = {
  holdSocket: tuned<Upgrade>(1, (holdSockets) => ({
    name: 'Hold Socket',
    price: 700,
    text: 'Set the falling piece aside, and swap it back in later.',
    traits: { holdSockets },
  })),
  lineDividend: tuned<Upgrade>(5, (pay) => ({
    name: 'Line Dividend',
    price: 450,
    text: `Every line that you clear pays +$${pay}.`,
    pay: ({ lines }) => lines * pay,
  })),
  hexUmbrella: tuned<Upgrade>(8, (wardEvery) => ({
    name: 'Hex Umbrella',
    price: 800,
    text: `Wards off the first curse of a fight, and every ${wardEvery}th after it.`,
    traits: { wardEvery },
  })),
  longLens: tuned<Upgrade>(2, (previews) => ({
    name: 'Long Lens',
    price: 350,
    text: `The queue shows ${BASE_TRAITS.previews + previews} pieces in place of ${BASE_TRAITS.previews}.`,
    traits: { previews },
  })),
  featherBrake: tuned<Upgrade>(40, (percent) => ({
    name: 'Feather Brake',
    price: 400,
    text: `Pieces fall ${percent}% slower.`,
    traits: { gravity: -percent },
  })),
  slowGlass: tuned<Upgrade>(10, (percent) => ({
    name: 'Slow Glass',
    price: 850,
    text: `Curses take ${percent}% longer to come.`,
    traits: { incantationTime: percent },
  })),
  patchKit: tuned<Upgrade>(1, (scars) => ({
    name: 'Patch Kit',
    price: 450,
    text: `Each fight leaves ${scars} scar fewer.`,
    traits: { scarsSpared: scars },
  })),
};

export type UpgradeId = keyof typeof UPGRADES;
export const UPGRADE_IDS = keysOf(UPGRADES);
