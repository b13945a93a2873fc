import type { Gear } from './effect';
export interface Tier extends Gear {
  /** What a run starts with. */
  readonly scars?: number;
  readonly clinkerHalves?: number;
  readonly hasNoSecondChance?: boolean;
}

/** Each tier has its own rule and those of all before it. */
export const TIERS: readonly Tier[] = [
  { name: 'Tempered Foes', text: 'Enemies have 10% more health.', traits: { enemyHealth: 10 } },
  { name: 'Restless Halls', text: 'Hazards strike a third sooner.', traits: { hazardInterval: -33 } },
  { name: 'Guild Prices', text: 'Forges charge 40% more.', traits: { prices: 40 } },
  { name: 'Old Wounds', text: 'You start with three scars.', scars: 3 },
  { name: 'Cold Forge', text: 'Abilities need 30% more lines.', traits: { abilityCost: 30 } },
  { name: 'Dirty Floors', text: 'Every fight starts with three rows of junk.', traits: { junkRows: 3 } },
  { name: 'Quick Tongues', text: 'Curses come 6% sooner.', traits: { incantationTime: -6 } },
  { name: 'Bad Penny', text: 'Your bag starts with a Clinker, at weight ½.', clinkerHalves: 1 },
  { name: 'Short Tempers', text: 'Enemies start with one more fury.', traits: { fury: 1 } },
  { name: 'One Life', text: 'The first defeat ends the run.', hasNoSecondChance: true },
];
