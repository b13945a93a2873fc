import * as z from 'zod';
import { storedValue } from '../storage/stored-value';
import { ALL_TIME } from './contest';

const resultSchema = z.looseObject({
  /** The id of the match, and of its save. */
  match: z.string(),
  game: z.string(),
  at: z.number(),
  mode: z.string(),
  summary: z.string(),
  score: z.number().nullable(),
  /** The player's share of the win; null where nobody can win, or where the screen was shared. */
  share: z.number().nullable(),
  tally: z.record(z.string(), z.number()),
});

const awardSchema = z.looseObject({ game: z.string(), achievement: z.string(), at: z.number() });

/** A match that was started for a leaderboard. */
const attemptSchema = z.looseObject({
  match: z.string(),
  game: z.string(),
  period: z.string(),
  at: z.number(),
});

export type Result = z.infer<typeof resultSchema>;
export type Attempt = z.infer<typeof attemptSchema>;

/** Its lists only grow, so two devices' profiles merge by union. Duplicates are resolved on reading. */
export const profileSchema = z.object({
  results: z.array(resultSchema).default([]),
  awards: z.array(awardSchema).default([]),
  attempts: z.array(attemptSchema).default([]),
});

export type Profile = z.infer<typeof profileSchema>;

export const profile = storedValue('profile', profileSchema);

function byTime(first: { at: number }, second: { at: number }): number {
  return first.at - second.at;
}

/** The oldest first. A match that was taken back and finished again counts once, as it last ended. */
export function resultsOf({ results }: Profile, game?: string): Result[] {
  const played = results.filter((result) => result.game === (game ?? result.game)).sort(byTime);
  return [...new Map(played.map((result) => [result.match, result])).values()].sort(byTime);
}

/** When each of a game's achievements was first earned. */
export function awardsOf({ awards }: Profile, game: string): Map<string, number> {
  const latestFirst = awards
    .filter((award) => award.game === game)
    .sort(byTime)
    .reverse();
  return new Map(latestFirst.map(({ achievement, at }) => [achievement, at]));
}

export function firstAttempt({ attempts }: Profile, game: string, period: string): Attempt | undefined {
  return attempts.filter((attempt) => attempt.game === game && attempt.period === period).sort(byTime)[0];
}

export function attemptOf({ attempts }: Profile, match: string): Attempt | undefined {
  return attempts.find((attempt) => attempt.match === match);
}

/** A match's attempt, if it counts for a board: any on an issued seed, and of a daily only the first. */
export function rankedAttempt(current: Profile, match: string): Attempt | undefined {
  const attempt = attemptOf(current, match);
  if (!attempt || attempt.period === ALL_TIME) return attempt;
  return firstAttempt(current, attempt.game, attempt.period)?.match === match ? attempt : undefined;
}

/** The ranked attempts that have been played to their end. */
export function finishedAttempts(current: Profile): Attempt[] {
  const finished = new Set(current.results.map(({ match }) => match));
  return current.attempts.filter(({ match }) => finished.has(match) && rankedAttempt(current, match));
}
