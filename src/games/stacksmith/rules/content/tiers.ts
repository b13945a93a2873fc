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
  { name: 'Old Wounds', text: 'You start with two scars.', scars: 2 },
  { name: 'Cold Forge', text: 'Abilities need 30% more lines.', traits: { abilityCost: 30 } },
  { name: 'Brittle Iron', text: 'Every win leaves one more scar.', traits: { scarsSpared: -1 } },
  { name: 'Quick Tongues', text: 'Curses come 8% sooner.', traits: { incantationTime: -8 } },
  { name: 'Bad Penny', text: 'Your bag starts with a Clinker, at weight ½.', clinkerHalves: 1 },
  { name: 'Short Tempers', text: 'Enemies start with three more fury.', traits: { fury: 3 } },
  { name: 'One Life', text: 'The first defeat ends the run.', hasNoSecondChance: true },
];
