import * as z from 'zod';
import { storedValue } from '../../../../engine/storage/stored-value';
import type { Assessment } from '../../bots/analyst';
import { SQUARES } from '../../rules/board';
import { PROMOTIONS } from '../../rules/types';

const GAMES_REMEMBERED = 6;

const square = z.enum(SQUARES);
const move = z.object({ from: square, to: square, promotion: z.enum(PROMOTIONS).optional() });
const forecast = z.object({ score: z.int(), moves: z.array(move) });
const review = z.object({
  /** A hash of the game's positions. */
  game: z.string(),
  assessments: z.array(z.object({ best: forecast, played: forecast, isForced: z.boolean() })),
});

/** The latest first. */
const reviews = storedValue('royal-showdown:reviews', z.object({ games: z.array(review).default([]) }));

/** As much of a review as was done before. */
export function recall(game: string): readonly Assessment[] {
  return reviews.getState().games.find((other) => other.game === game)?.assessments ?? [];
}

export function remember(game: string, assessments: readonly Assessment[]): void {
  const latest = review.parse({ game, assessments });
  reviews.update(({ games }) => ({
    games: [latest, ...games.filter((other) => other.game !== game)].slice(0, GAMES_REMEMBERED),
  }));
}
