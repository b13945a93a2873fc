export const ROUNDS = 6;
export const WORKERS = 3;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;

/** By the number of players, then by seat. */
export const STARTING_COINS: Readonly<Record<number, readonly number[]>> = {
  2: [1, 2],
  3: [1, 2, 3],
  4: [1, 2, 3, 3],
};

/** The Food that each clan owes, by the round after which it is due. */
export const FEASTS: Readonly<Record<number, number>> = { 2: 4, 4: 7, 6: 10 };
export const HUNGER_PENALTY = 3;

export const ROW_LENGTH = 5;
/** How many of the oldest buildings leave the row after each round. */
export const ROW_TURNOVER = 2;
/** From this round the row is refilled with late buildings. */
export const FIRST_LATE_ROUND = 4;

/** What a builder pays for each good that is missing. */
export const COINS_PER_MISSING_GOOD = 2;
export const LEFTOVERS_PER_POINT = 3;
export const GOALS_DEALT = 2;
export const MOST_GOAL_POINTS = 12;
