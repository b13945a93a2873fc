/** The numbers of the newest edition. The rules read them from a match's edition. */
export const TUNING = {
  rounds: 6,
  workers: 3,
  /** By the number of players, then by seat. */
  startingCoins: {
    2: [1, 2],
    3: [1, 2, 3],
    4: [1, 2, 3, 3],
  } as Readonly<Record<number, readonly number[]>>,
  /** The Food that each clan owes, by the round after which it is due. */
  feasts: { 2: 4, 4: 7, 6: 10 } as Readonly<Record<number, number>>,
  hungerPenalty: 3,
  rowLength: 5,
  /** How many of the oldest buildings leave the row after each round. */
  rowTurnover: 2,
  /** From this round the row is refilled with late buildings. */
  firstLateRound: 4,
  /** What a builder pays for each good that is missing. */
  coinsPerMissingGood: 2,
  leftoversPerPoint: 3,
  goalsDealt: 2,
};

export type Tuning = Readonly<typeof TUNING>;
