import { range } from '../../../engine/core/arrays';
import type { Rng } from '../../../engine/core/rng';
import { CATALYST_IDS, CATALYSTS } from './content/catalysts';
import type { CatalystId } from './content/catalysts';
import type { Rarity } from './content/catalysts/catalyst';
import { experimentsUpTo } from './content/experiments';
import { FITTING_IDS } from './content/fittings';
import { FAMILY_IDS } from './content/reactions';
import { isCatalystOpen } from './content/unlocks';
import { UPGRADE_IDS } from './content/upgrades';
import { ENCHANTMENT_IDS, modifiersOf, plainVial, QUANTITY } from './content/vials';
import { kitOf } from './kit';
import type { Good, Table, Vial, Ware } from './state';
import type { Terms } from './terms';

const UPGRADE_PRICE = 10;
const PACK_PRICE = 4;
const VIAL_PRICE = 2;
/** Out of a hundred. */
const VIAL_ODDS = { large: 20, temperature: 20, purity: 25 };

export type PackId = Extract<Good, { kind: 'pack' }>['id'];

function listPrice(good: Good): number {
  switch (good.kind) {
    case 'catalyst':
      return CATALYSTS[good.id].price;
    case 'upgrade':
      return UPGRADE_PRICE;
    case 'vial':
      return VIAL_PRICE + modifiersOf(good.vial).length;
    default:
      return PACK_PRICE;
  }
}

export function priceOf(good: Good, { pricePercent }: Terms): number {
  return Math.max(1, Math.round((listPrice(good) * pricePercent) / 100));
}

export function wareOf(good: Good, terms: Terms): Ware {
  return { good, price: priceOf(good, terms), isSold: false };
}

function randomVial(table: Table, rng: Rng): Vial {
  const sometimes = <Value>(odds: number, values: readonly Value[]): Value | null =>
    rng.chance(odds / 100) ? rng.pick(values) : null;
  const material = rng.pick(experimentsUpTo(table.run.round).flatMap(({ vials }) => vials));
  const isOwnTemperature = ['fire', 'lava', 'frost'].includes(material);
  return {
    ...plainVial(material),
    quantity: sometimes(VIAL_ODDS.large, [QUANTITY.large]) ?? QUANTITY.ordinary,
    temperature: sometimes(isOwnTemperature ? 0 : VIAL_ODDS.temperature, ['hot', 'cold'] as const),
    purity: sometimes(
      VIAL_ODDS.purity,
      material === 'sand' ? ['pure'] : (['pure', 'pure', 'gritty'] as const),
    ),
    enchantment: sometimes(kitOf(table).terms.enchantOdds, ENCHANTMENT_IDS),
  };
}

/** The catalysts of a rarity that the run could still be offered. */
export function unownedCatalysts({ setup, run }: Table, rarity: Rarity): CatalystId[] {
  return CATALYST_IDS.filter(
    (id) =>
      CATALYSTS[id].rarity === rarity &&
      isCatalystOpen(id, setup.unlocks) &&
      !run.catalysts.some((held) => held.id === id),
  );
}

function randomRarity({ rareOdds, uncommonOdds }: Terms, rng: Rng): Rarity {
  const roll = rng.fraction() * 100;
  if (roll < rareOdds) return 'rare';
  return roll < rareOdds + uncommonOdds ? 'uncommon' : 'common';
}

/** The part of the shop that a reroll replaces: catalysts and a vial. */
export function counterStock(table: Table, rng: Rng): Ware[] {
  const { terms } = kitOf(table);
  const ids: CatalystId[] = [];
  while (ids.length < terms.shopCatalysts) {
    const choices = unownedCatalysts(table, randomRarity(terms, rng)).filter((id) => !ids.includes(id));
    if (choices.length > 0) ids.push(rng.pick(choices));
  }
  const goods = ids.map((id): Good => ({ kind: 'catalyst', id }));
  return [...goods, { kind: 'vial', vial: randomVial(table, rng) } as const].map((good) =>
    wareOf(good, terms),
  );
}

/** The part that stays: two packs and an upgrade. */
export function shelfStock(table: Table, rng: Rng): Ware[] {
  const upgrades = rng.shuffled(UPGRADE_IDS).filter((id) => !table.run.upgrades.includes(id));
  const goods: Good[] = [
    { kind: 'pack', id: rng.pick(['vial', 'vial', 'fitting'] as const) },
    { kind: 'pack', id: 'study' },
    ...upgrades.slice(0, 1).map((id): Good => ({ kind: 'upgrade', id })),
  ];
  return goods.map((good) => wareOf(good, kitOf(table).terms));
}

export function packContents(table: Table, pack: PackId, rng: Rng): Good[] {
  const { packSize } = kitOf(table).terms;
  if (pack === 'vial') return range(packSize).map(() => ({ kind: 'vial', vial: randomVial(table, rng) }));
  const goods =
    pack === 'study'
      ? FAMILY_IDS.map((id): Good => ({ kind: 'study', id }))
      : FITTING_IDS.filter((id) => !table.run.fittings.includes(id)).map((id): Good => ({
          kind: 'fitting',
          id,
        }));
  return rng.shuffled(goods).slice(0, packSize);
}
