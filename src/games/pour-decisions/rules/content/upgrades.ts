import { keysOf } from '../../../../engine/core/arrays';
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
    text: () => 'The preview shows the exact score. +1 base mult.',
    terms(terms) {
      terms.foresight++;
      terms.baseMult++;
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
});

export type UpgradeId = keyof typeof UPGRADES;
export const UPGRADE_IDS = keysOf(UPGRADES);
