/** The numbers of the newest edition. The rules read them from a match's edition. */
export const TUNING = {
  pointsPerTile: 10,
  /** For each further burst of a move, where bursts are not multiplied. */
  comboPoints: 5,
  /** Outside Classic, a burst's multiplier grows by one with each earlier burst, and with every so many merges. */
  multipliesChains: true,
  mergesPerMultiplier: 3,
  /** A chain of this many merges earns a power-up. */
  earningChain: 6,
  maxOfAPowerUp: 2,
  hotseatPlacements: 24,
};

export type Tuning = Readonly<typeof TUNING>;
