/** The numbers of the newest edition. The rules read them from a match's edition. */
export const TUNING = {
  pointsPerTile: 10,
  comboPoints: 5,
  /** A chain of this many merges earns a power-up. */
  earningChain: 6,
  maxOfAPowerUp: 2,
  hotseatPlacements: 24,
};

export type Tuning = Readonly<typeof TUNING>;
