import { range } from 'es-toolkit';
import { Check, Flame } from 'lucide-react';
import type { ReactElement } from 'react';
import { addDays } from '../../engine/career/days';
import { currentStreak, longestStreak } from '../../engine/career/streaks';

const DAYS_SHOWN = 7;
const WEEKDAY = new Intl.DateTimeFormat('en', { weekday: 'short', timeZone: 'UTC' });

/** The last week, with a mark on each day whose daily was finished. */
export function Streak({ days, today }: { days: ReadonlySet<string>; today: string }): ReactElement {
  const streak = currentStreak(days, today);
  return (
    <div className="flex flex-col gap-2 rounded-2xl bg-page p-2.5">
      <p className="flex items-center gap-1.5">
        <Flame className={`size-5 ${streak > 0 ? 'fill-accent text-accent' : 'text-muted'}`} />
        <b className="grow font-extrabold">{streak > 0 ? `${streak}-day streak` : 'No streak yet'}</b>
        {days.size > 0 && <span className="text-sm text-muted">Longest {longestStreak(days)}</span>}
      </p>
      <ol className="grid grid-cols-7 text-center text-xs text-muted">
        {range(DAYS_SHOWN).map((index) => {
          const day = addDays(today, index + 1 - DAYS_SHOWN);
          const look = days.has(day) ? 'bg-accent text-on-accent' : 'border border-line bg-raised';
          return (
            <li key={day} className="flex flex-col items-center gap-1">
              <span
                className={`grid size-8 place-items-center rounded-full ${look} ${day === today ? 'ring-2 ring-ink' : ''}`}
              >
                {days.has(day) && <Check role="img" aria-label="Played" className="size-4" strokeWidth={4} />}
              </span>
              {WEEKDAY.format(Date.parse(day))}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
