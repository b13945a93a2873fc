import * as z from 'zod';
import { storedValue } from '../../../../engine/storage/stored-value';
import type { Assessment, Forecast } from '../../bots/analyst';
import { moveOfText, textOfMove } from '../../rules/move-text';

const GAMES_REMEMBERED = 6;

/** A score and a line of moves. */
const packedForecast = z.tuple([z.int(), z.string().regex(/^(?:[a-h][1-8][a-h][1-8][qrbn]?(?: |$))+$/)]);
const review = z.object({
  /** A hash of the game's positions. */
  game: z.string(),
  moves: z.array(z.object({ best: packedForecast, played: packedForecast, isForced: z.boolean() })),
});

type PackedForecast = z.infer<typeof packedForecast>;

/** The latest first. */
const reviews = storedValue('royal-showdown:reviews', z.object({ games: z.array(review).default([]) }));

function pack({ score, moves }: Forecast): PackedForecast {
  return [score, moves.map(textOfMove).join(' ')];
}

function unpack([score, line]: PackedForecast): Forecast {
  return { score, moves: line.trim().split(' ').map(moveOfText) };
}

/** As much of a review as was done before. */
export function recall(game: string): Assessment[] {
  const { moves = [] } = reviews.getState().games.find((other) => other.game === game) ?? {};
  return moves.map(({ best, played, isForced }) => ({
    best: unpack(best),
    played: unpack(played),
    isForced,
  }));
}

export function remember(game: string, assessments: readonly Assessment[]): void {
  const moves = assessments.map(({ best, played, isForced }) => ({
    best: pack(best),
    played: pack(played),
    isForced,
  }));
  reviews.update(({ games }) => ({
    games: [{ game, moves }, ...games.filter((other) => other.game !== game)].slice(0, GAMES_REMEMBERED),
  }));
}
