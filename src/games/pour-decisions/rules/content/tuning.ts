/** The numbers of the newest edition. The rules read them from a match's edition. */
export const TUNING = {
  startingMoney: 4,
  /** For a Small, a Big and a Boss round: its pay, and its share of the boss's target. */
  fees: [4, 5, 6],
  targetShares: [0.7, 0.85, 1],
  /** The share of a beaker's wells that start empty, to build in. */
  emptyWells: 0.4,
  allowsReordering: true,
  /** Whether a rehearsal's pours past the target earn money and grow catalysts, which no real run's could. */
  countsExtraPours: false,
  /** Whether a shop draws the archetype first, so that one with many catalysts is not offered more often. */
  offersArchetypesEvenly: true,
  dollarsPerInterest: 5,
  upgradePrice: 10,
  packPrice: 4,
  vialPrice: 2,
  /** Out of a hundred. */
  vialOdds: { large: 20, temperature: 20, purity: 25 },
  /** Out of a hundred: how often the shop has a tool in place of its vial. */
  toolOdds: 65,
  toolSlots: 2,
  toolResale: 1,
  /** The short game is played in this round's beaker. */
  short: { round: 10, vials: 6, pours: 5, catalysts: 3, tools: 2 },
  minDeck: 10,
  quantity: { ordinary: 200, large: 280 },
  maxFittings: 3,
  /** What each level of a study gives to a pour in which its family reacts. */
  study: { chips: 15, mult: 1 },
  lessonTarget: 300,
};

export type Tuning = Readonly<typeof TUNING>;
