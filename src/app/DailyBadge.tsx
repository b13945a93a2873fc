import { CalendarDays, Check, Flame } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { profile } from '../engine/career/profile';
import { currentStreak, daysPlayed } from '../engine/career/streaks';
import { LinkButton } from '../ui/controls/Button';
import { paths } from '../ui/routes';
import { useToday } from '../ui/use-today';

/** The launcher's link to a game's daily, with its streak. */
export function DailyBadge({ id, title }: { id: string; title: string }): ReactElement {
  const days = daysPlayed(useStore(profile), id);
  const today = useToday();
  const streak = currentStreak(days, today);
  const facts = [`${title} daily`, days.has(today) && 'played today', streak > 0 && `${streak}-day streak`];
  return (
    <LinkButton
      to={paths.daily(id)}
      aria-label={facts.filter(Boolean).join(', ')}
      className="min-w-12 shrink-0 flex-col gap-0 px-1.5 py-0 text-xs short:flex-row short:gap-1.5"
    >
      {streak > 0 ? <Flame className="fill-accent text-accent" /> : <CalendarDays />}
      <span className="flex items-center gap-0.5">
        {streak > 0 ? streak : 'Daily'}
        {days.has(today) && <Check className="size-3" strokeWidth={4} />}
      </span>
    </LinkButton>
  );
}
