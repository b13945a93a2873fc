import { MAX_TILT } from '../sand/jet';

/** Every number of a run that something may change. */
export const DEFAULT_RULE_VALUES = {
  pours: 4,
  redraws: 3,
  hand: 5,
  slots: 5,
  maxTilt: MAX_TILT,
  /** What the preview tells: 0 only the path, 1 the reactions too, 2 the score as well. */
  foresight: 1,
  /** How many ticks of the pour the preview's reactions come from. The first grains land at about the 20th. */
  sightTicks: 40,

  baseMult: 1,
  /** For each kind of reaction after the first. */
  varietyMult: 1,
  /** For each link of the longest chain. */
  chainMult: 1,
  /** Multiplies the mult once for each earlier pour of the round that a pour sets off. */
  setupTimes: 4,
  targetPercent: 100,
  /** Added to `targetPercent` for each experiment after the first. */
  targetClimb: 0,
  bossRules: 1,
  /** How many catalysts do nothing, counted from the oldest. */
  silenced: 0,

  sparePay: 1,
  interestCap: 5,
  pricePercent: 100,
  /** The same for rerolls and removals. */
  servicePercent: 100,
  rerollPrice: 3,
  removalPrice: 3,
  shopCatalysts: 2,
  packSize: 3,
  uncommonOdds: 25,
  rareOdds: 5,
  enchantOdds: 30,
};

export type RuleValues = typeof DEFAULT_RULE_VALUES;
