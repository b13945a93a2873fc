import { keysOf } from '../../../../engine/core/arrays';
import { MAX_TICKS } from '../sand/pour';
import { library } from './effect';
import type { Described } from './effect';

export const UPGRADES = library<Described>()({
  ladle: {
    name: 'Long Ladle',
    text: () => 'One more pour every round.',
    terms(terms) {
      terms.pours++;
    },
  },
  sieve: {
    name: 'Fine Sieve',
    power: 2,
    text: (count) => `${count} more redraws every round.`,
    terms(terms, { power }) {
      terms.redraws += power;
    },
  },
  rack: {
    name: 'Wide Rack',
    text: () => 'Hold one more vial in your hand.',
    terms(terms) {
      terms.hand++;
    },
  },
  hook: {
    name: 'Brass Hook',
    text: () => 'Room for one more catalyst.',
    terms(terms) {
      terms.slots++;
    },
  },
  scope: {
    name: 'Scope',
    text: () => 'The preview shows the whole pour and its score. +3 base mult.',
    terms(terms) {
      terms.sightTicks = MAX_TICKS;
      terms.foresight++;
      terms.baseMult += 3;
    },
  },
  strongbox: {
    name: 'Strongbox',
    power: 10,
    text: (cap) => `Interest can reach $${cap} a round.`,
    terms(terms, { power }) {
      terms.interestCap = power;
    },
  },
  haggler: {
    name: 'Guild Seal',
    power: 25,
    text: (percent) => `Everything in the shop costs ${percent}% less.`,
    terms(terms, { power }) {
      terms.pricePercent -= power;
      terms.servicePercent -= power;
    },
  },
  bell: {
    name: 'Shop Bell',
    power: 3,
    text: (money) => `Rerolls cost $${money} less.`,
    terms(terms, { power }) {
      terms.rerollPrice -= power;
    },
  },
  window: {
    name: 'Bay Window',
    text: () => 'Shops show one more catalyst.',
    terms(terms) {
      terms.shopCatalysts++;
    },
  },
  crowbar: {
    name: 'Crowbar',
    power: 2,
    text: (count) => `Packs hold ${count} more things to choose from.`,
    terms(terms, { power }) {
      terms.packSize += power;
    },
  },
  demijohn: {
    name: 'Demijohn',
    power: 60,
    text: (percent) => `Every vial holds ${percent}% more.`,
    jet(jet, { power }) {
      jet.quantity *= 1 + power / 100;
    },
  },
  chain: {
    name: 'Watch Chain',
    text: () => 'Each link of a chain gives +1 mult more.',
    terms(terms) {
      terms.chainMult++;
    },
  },
  palette: {
    name: 'Palette',
    text: () => 'Each further kind of reaction gives +0.5 mult more.',
    terms(terms) {
      terms.varietyMult += 0.5;
    },
  },
  letter: {
    name: 'Introduction',
    text: () => 'Uncommon and rare catalysts turn up twice as often.',
    terms(terms) {
      terms.uncommonOdds *= 2;
      terms.rareOdds *= 2;
    },
  },
  wand: {
    name: 'Hazel Wand',
    text: () => 'Vials on sale are always enchanted, and removing one is free.',
    terms(terms) {
      terms.enchantOdds = 100;
      terms.removalPrice = 0;
    },
  },
  patron: {
    name: 'Patron',
    power: 3,
    text: (money) => `Earn $${money} more every round.`,
    payout: (_run, _bench, { power }) => power,
  },
});

export type UpgradeId = keyof typeof UPGRADES;
export const UPGRADE_IDS = keysOf(UPGRADES);
