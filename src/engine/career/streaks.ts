import { ALL_TIME } from './contest';
import { addDays } from './days';
import type { Profile } from './profile';

/** The days whose daily was played to its end, in one game or in any. */
export function daysPlayed({ attempts, results }: Profile, game?: string): Set<string> {
  const finished = new Set(results.map(({ match }) => match));
  const dailies = attempts.filter(
    (attempt) => attempt.period !== ALL_TIME && attempt.game === (game ?? attempt.game),
  );
  return new Set(dailies.filter(({ match }) => finished.has(match)).map(({ period }) => period));
}

function runEndingOn(days: ReadonlySet<string>, last: string): number {
  let length = 0;
  while (days.has(addDays(last, -length))) length++;
  return length;
}

/** A streak is not broken until a whole day has gone by without its daily. */
export function currentStreak(days: ReadonlySet<string>, today: string): number {
  return runEndingOn(days, today) || runEndingOn(days, addDays(today, -1));
}

export function longestStreak(days: ReadonlySet<string>): number {
  const ends = [...days].filter((day) => !days.has(addDays(day, 1)));
  return Math.max(0, ...ends.map((day) => runEndingOn(days, day)));
}
