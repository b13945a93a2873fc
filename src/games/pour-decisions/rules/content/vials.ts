import { keysOf } from '../../../../engine/core/arrays';
import type { Edition } from '../editions/edition';
import type { Vial } from '../state';
import { library } from './effect';
import type { Described } from './effect';
import { MATERIALS } from './materials';
import type { MaterialId } from './materials';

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

export const VIAL_MODIFIERS = { ...TEMPERATURES, ...PURITIES, ...ENCHANTMENTS };

export type VialModifierId = keyof typeof VIAL_MODIFIERS;
export type EnchantmentId = keyof typeof ENCHANTMENTS;

export const TEMPERATURE_IDS = keysOf(TEMPERATURES);
export const PURITY_IDS = keysOf(PURITIES);
export const ENCHANTMENT_IDS = keysOf(ENCHANTMENTS);

export function plainVial(edition: Edition, material: MaterialId, serial = 0): Vial {
  return {
    serial,
    material,
    quantity: edition.tuning.quantity.ordinary,
    temperature: null,
    purity: null,
    enchantment: null,
  };
}

export function modifiersOf(edition: Edition, { temperature, purity, enchantment }: Vial): Described[] {
  return [
    enchantment && edition.vialModifiers[enchantment],
    purity && edition.vialModifiers[purity],
    temperature && edition.vialModifiers[temperature],
  ].filter((modifier) => modifier !== null);
}

export function nameOfVial(edition: Edition, vial: Vial): string {
  const size = vial.quantity === edition.tuning.quantity.large ? ['Large'] : [];
  return [...size, ...modifiersOf(edition, vial).map(({ name }) => name), MATERIALS[vial.material].name].join(
    ' ',
  );
}
