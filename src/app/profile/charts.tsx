import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import { addDays, dayOf } from '../../engine/career/days';
import type { Result } from '../../engine/career/profile';
import { counted } from '../../engine/core/text';
import { fitScore } from '../../ui/numbers';

const WEEKS = 20;
const GAMES_CHARTED = 30;
/** A day with this many games gets the full colour. */
const BUSY_DAY = 4;
const MONTH = new Intl.DateTimeFormat('en', { month: 'short', timeZone: 'UTC' });

function isFirstMonday(day: string): boolean {
  const date = new Date(day);
  return date.getUTCDay() === 1 && date.getUTCDate() <= 7;
}

/** A square for each day, a column for each week, and today in the last. */
export function ActivityChart({
  results,
  today,
}: {
  results: readonly Result[];
  today: string;
}): ReactElement {
  const games = new Map<string, number>();
  for (const { at } of results) games.set(dayOf(at), (games.get(dayOf(at)) ?? 0) + 1);
  const sinceMonday = (new Date(today).getUTCDay() + 6) % 7;
  const count = (WEEKS - 1) * 7 + sinceMonday + 1;
  const days = range(count).map((index) => addDays(today, index + 1 - count));
  const daysPlayed = days.filter((day) => games.has(day)).length;
  const label = `Played on ${counted(daysPlayed, 'day')} in the last ${WEEKS} weeks`;
  return (
    <figure>
      <svg aria-hidden viewBox={`0 -9 ${WEEKS * 10} 79`}>
        {days.slice(0, -7).map(
          (day, index) =>
            isFirstMonday(day) && (
              <text key={day} x={(index / 7) * 10 + 1} y="-2" fontSize="7" className="fill-muted">
                {MONTH.format(new Date(day))}
              </text>
            ),
        )}
        {days.map((day, index) => {
          const played = games.get(day) ?? 0;
          return (
            <rect
              key={day}
              x={Math.floor(index / 7) * 10 + 1}
              y={(index % 7) * 10 + 1}
              width="8"
              height="8"
              rx="2"
              className={played > 0 ? 'fill-accent' : 'fill-page'}
              opacity={played > 0 ? 0.35 + (0.65 * Math.min(played, BUSY_DAY)) / BUSY_DAY : 1}
            />
          );
        })}
      </svg>
      <figcaption className="mt-1 text-xs text-muted">{label}</figcaption>
    </figure>
  );
}

/** A bar for each of the latest games, with the best picked out. */
export function ScoreChart({ results, name }: { results: readonly Result[]; name: string }): ReactElement {
  const shown = results.slice(-GAMES_CHARTED);
  const scores = shown.map(({ score }) => score ?? 0);
  const best = Math.max(1, ...scores);
  return (
    <figure>
      <p className="border-b border-dashed border-line pb-0.5 text-xs text-muted">
        {fitScore(best, 12)} {name}
      </p>
      <div
        role="img"
        aria-label={`Latest ${name}: ${scores.join(', ')}`}
        className="flex h-28 items-end gap-[3px] border-b-2 border-line"
      >
        {shown.map(({ match, score }) => (
          <div
            key={match}
            className={`max-w-10 flex-1 rounded-t ${score === best ? 'bg-accent' : 'bg-line'}`}
            style={{ height: `${Math.max(2, ((score ?? 0) / best) * 100)}%` }}
          />
        ))}
      </div>
      <figcaption className="mt-1 text-xs text-muted">
        {shown.length === 1 ? 'Your one game' : `Your last ${shown.length} games, oldest first`}
      </figcaption>
    </figure>
  );
}

/** Wins, draws and losses as the parts of one bar, each with its count. */
export function RecordChart({ results }: { results: readonly Result[] }): ReactElement | null {
  const shares = results.flatMap(({ share }) => share ?? []);
  const parts = [
    { name: 'won', count: shares.filter((share) => share === 1).length, look: 'bg-accent text-on-accent' },
    {
      name: 'drawn',
      count: shares.filter((share) => share > 0 && share < 1).length,
      look: 'bg-muted text-page',
    },
    { name: 'lost', count: shares.filter((share) => share === 0).length, look: 'bg-raised' },
  ].filter(({ count }) => count > 0);
  if (parts.length === 0) return null;
  return (
    <p className="flex gap-0.5 overflow-hidden rounded-lg text-center text-sm font-extrabold">
      {parts.map(({ name, count, look }) => (
        <span key={name} className={`px-2 py-1 whitespace-nowrap ${look}`} style={{ flexGrow: count }}>
          {count} {name}
        </span>
      ))}
    </p>
  );
}
