import { sortBy, sumBy, uniqBy } from 'es-toolkit';
import rate from 'glicko2-lite';
import { bestBy } from '../../../engine/core/arrays';
import { BOT_RATINGS } from '../rules/levels';

/** A game or a puzzle that counts. A rating is never stored, but worked out from these, so that two devices merge. */
export type RatedResult = readonly [at: number, id: string, opposition: number, score: number];

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface Scale {
  readonly start: Rating;
  /** How unsure the opposition's ratings are. */
  readonly oppositionDeviation: number;
}

export const CLUB: Scale = {
  start: { rating: 800, deviation: 500, volatility: 0.09 },
  oppositionDeviation: 50,
};
export const PUZZLES: Scale = {
  start: { rating: 1000, deviation: 350, volatility: 0.09 },
  oppositionDeviation: 150,
};

const NEWCOMER = { games: 40, spread: 800 };
/** Above this deviation, a rating is shown with a question mark. */
const PROVISIONAL = 130;

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > PROVISIONAL;
}

/** Only the first result of a game or a puzzle counts. */
export function inOrder(results: readonly RatedResult[]): RatedResult[] {
  return uniqBy(sortBy(results, [([at]) => at]), ([, id]) => id);
}

/** The rating by Glicko-2 at the start, and after each result. */
export function ratingHistory(
  { start, oppositionDeviation }: Scale,
  results: readonly RatedResult[],
): Rating[] {
  const history = [start];
  for (const [, , opposition, score] of inOrder(results)) {
    const { rating, deviation, volatility } = history.at(-1) ?? start;
    const next = rate(rating, deviation, volatility, [[opposition, oppositionDeviation, score]]);
    history.push({ rating: next.rating, deviation: next.rd, volatility: next.vol });
  }
  return history;
}

export function ratingAfter(scale: Scale, results: readonly RatedResult[]): Rating {
  return ratingHistory(scale, results).at(-1) ?? scale.start;
}

/** The club rating after each game, from the first win or draw. Losses alone say only that it is lower than the start. */
export function clubHistory(results: readonly RatedResult[]): Rating[] {
  const first = inOrder(results).findIndex(([, , , score]) => score > 0);
  return first < 0 ? [] : ratingHistory(CLUB, results).slice(first + 1);
}

/** How well a strength explains some results, as a logarithm, allowing that extremes are rare. */
function likelihoodOf(strength: number, results: readonly RatedResult[]): number {
  const fit = sumBy(results, ([, , opposition, score]) => {
    const expected = 1 / (1 + 10 ** ((opposition - strength) / 400));
    return score * Math.log(expected) + (1 - score) * Math.log(1 - expected);
  });
  return fit - ((strength - CLUB.start.rating) / NEWCOMER.spread) ** 2 / 2;
}

/**
 * The strength at which the adaptive opponent plays next. Glicko-2 needs dozens of games to reach a player who is far
 * from its start, so until then the opponent takes the strength that best explains the results.
 */
export function nextOpposition(results: readonly RatedResult[]): number {
  const games = inOrder(results);
  if (games.length < NEWCOMER.games) return bestBy(BOT_RATINGS, (strength) => likelihoodOf(strength, games));
  const { rating } = ratingAfter(CLUB, games);
  return bestBy(BOT_RATINGS, (strength) => -Math.abs(strength - rating));
}
