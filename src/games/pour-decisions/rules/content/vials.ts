import { keysOf } from '../../../../engine/core/arrays';
import type { Vial } from '../state';
import { library } from './effect';
import type { Described } from './effect';
import { MATERIALS } from './materials';
import type { MaterialId } from './materials';

export const MIN_DECK = 10;
export const QUANTITY = { ordinary: 200, large: 280 };

const TEMPERATURES = library<Described>()({
  hot: {
    name: 'Hot',
    text: () => 'One grain in six is fire.',
    jet(jet) {
      jet.traces.push('fire');
    },
  },
  cold: {
    name: 'Cold',
    text: () => 'One grain in six is frost.',
    jet(jet) {
      jet.traces.push('frost');
    },
  },
});

const PURITIES = library<Described>()({
  pure: {
    name: 'Pure',
    power: 50,
    text: (percent) => `Its reactions give ${percent}% more chips.`,
    score: (pour, { power }) => ({ chips: (pour.chipsOf(pour.reactions) * power) / 100 }),
  },
  gritty: {
    name: 'Gritty',
    text: () => 'One grain in six is sand.',
    jet(jet) {
      jet.traces.push('sand');
    },
  },
});

const ENCHANTMENTS = library<Described>()({
  gilded: {
    name: 'Gilded',
    power: 2,
    text: (money) => `Pays $${money} if anything reacts.`,
    score: (pour, { power }) => pour.kinds > 0 && { money: power },
  },
  charged: {
    name: 'Charged',
    power: 4,
    text: (mult) => `+${mult} mult.`,
    score: (_, { power }) => ({ mult: power }),
  },
  radiant: {
    name: 'Radiant',
    power: 1.5,
    text: (times) => `×${times} mult.`,
    score: (_, { power }) => ({ times: power }),
  },
});

export const TEMPERATURE_IDS = keysOf(TEMPERATURES);
export const PURITY_IDS = keysOf(PURITIES);
export const ENCHANTMENT_IDS = keysOf(ENCHANTMENTS);

export function plainVial(material: MaterialId, serial = 0): Vial {
  return {
    serial,
    material,
    quantity: QUANTITY.ordinary,
    temperature: null,
    purity: null,
    enchantment: null,
  };
}

export function modifiersOf({ temperature, purity, enchantment }: Vial): Described[] {
  return [
    enchantment && ENCHANTMENTS[enchantment],
    purity && PURITIES[purity],
    temperature && TEMPERATURES[temperature],
  ].filter((modifier) => modifier !== null);
}

export function nameOfVial(vial: Vial): string {
  const size = vial.quantity === QUANTITY.large ? ['Large'] : [];
  return [...size, ...modifiersOf(vial).map(({ name }) => name), MATERIALS[vial.material].name].join(' ');
}
