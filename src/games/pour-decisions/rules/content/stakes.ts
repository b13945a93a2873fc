import type { Described } from './effect';

/** Each stake has its own rule and those of all the stakes before it. */
export const STAKES: readonly Described[] = [
  { name: 'Lead', text: () => 'The ordinary game.' },
  {
    name: 'Tin',
    power: 20,
    text: (percent) => `Targets are ${percent}% higher.`,
    terms(terms, { power }) {
      terms.targetPercent += power;
    },
  },
  {
    name: 'Iron',
    text: () => 'Unused pours pay nothing.',
    terms(terms) {
      terms.sparePay = 0;
    },
  },
  {
    name: 'Copper',
    text: () => 'Shops show one catalyst fewer.',
    terms(terms) {
      terms.shopCatalysts--;
    },
  },
  {
    name: 'Mercury',
    text: () => 'One well is plugged with glass.',
    plan({ wells }, _, rng) {
      const layers = rng.pick(wells);
      layers.splice(0, layers.length, { material: 'glass', depth: 12 });
    },
  },
  {
    name: 'Silver',
    power: 25,
    text: (percent) => `Vials hold ${percent}% less.`,
    jet(jet, { power }) {
      jet.quantity *= 1 - power / 100;
    },
  },
  {
    name: 'Gold',
    text: () => 'Bosses bring two rules.',
    terms(terms) {
      terms.bossRules++;
    },
  },
  {
    name: 'Azoth',
    power: 8,
    text: (percent) => `Targets rise by a further ${percent}% with each experiment.`,
    terms(terms, { power }) {
      terms.targetClimb += power;
    },
  },
];
