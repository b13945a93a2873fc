import { Share2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { isDay } from '../../engine/career/days';
import { profile } from '../../engine/career/profile';
import { currentStreak, daysPlayed } from '../../engine/career/streaks';
import { catalog } from '../../games/catalog';
import { Button, LinkButton } from '../../ui/controls/Button';
import { useIsFresh } from '../../ui/controls/use-is-fresh';
import { ProblemPage } from '../../ui/feedback/ProblemPage';
import { Card, Columns, Panel } from '../../ui/online/Card';
import { RankedSwitch } from '../../ui/profile/RankedSwitch';
import { checkedDay } from '../../ui/profile/start-attempt';
import { goTo, paths, useHashQuery } from '../../ui/routes';
import { useHoursLeft, useToday } from '../../ui/use-today';
import { ArcadePage } from '../ArcadePage';
import { LeagueList } from '../leagues/LeagueList';
import { Calendar } from './Calendar';
import { ChallengeRow } from './ChallengeRow';
import { DailyBadge } from './DailyBadge';
import { ShareDialog } from './ShareDialog';
import { dateText } from './result-card';
import { useStandings } from './standing';

function DailyRuns(): ReactElement {
  return (
    <Card title="Daily runs" aside="A whole game each">
      <div className="grid grid-cols-2 gap-2">
        {catalog
          .filter(({ hasDaily }) => hasDaily)
          .map(({ id, title }) => (
            <DailyBadge key={id} id={id} title={title} />
          ))}
      </div>
    </Card>
  );
}

function Five({ day, today }: { day: string; today: string }): ReactElement {
  const standings = useStandings()(day);
  const streak = currentStreak(daysPlayed(useStore(profile)), today);
  const isCardAsked = new URLSearchParams(useHashQuery()).has('card');
  const [isSharing, setSharing] = useState(isCardAsked);
  // A second tap on the way here must not begin a first try.
  const isFresh = useIsFresh(day);
  const isToday = day === today;
  const hoursLeft = useHoursLeft();
  const next = standings.find(({ score }) => score === null);
  const share = standings.some(({ score }) => score !== null) && (
    <Button
      look={next ? 'plain' : 'primary'}
      data-focus-first={next ? undefined : ''}
      className="min-h-13 text-lg"
      onClick={() => setSharing(true)}
    >
      <Share2 /> Share your card
    </Button>
  );

  function closeCard(): void {
    setSharing(false);
    // Otherwise Back would open it again.
    if (isCardAsked) goTo(paths.today(), { replace: true });
  }

  return (
    <Card title={dateText(day)} aside={isToday ? `New in ${hoursLeft} h` : 'For practice'}>
      {!next && share}
      <ol aria-label="Challenges" data-fresh={isFresh || undefined} className="grid gap-1.5">
        {standings.map((standing) => (
          <ChallengeRow
            key={standing.listing.id}
            {...standing}
            {...{ day, isToday }}
            isNext={standing === next}
          />
        ))}
      </ol>
      {next && share}
      <p className="text-xs text-muted">Your first try at each counts. The day changes at midnight UTC.</p>
      {!isToday && <LinkButton to={paths.today()}>Back to today</LinkButton>}
      {isSharing && (
        <ShareDialog result={{ day, standings, streak: isToday ? streak : 0 }} onClose={closeCard} />
      )}
    </Card>
  );
}

/** `#/today`, and `#/today/<day>` for an earlier one. */
export default function TodayPage({ day: asked }: { day?: string }): ReactElement {
  const today = useToday();
  const day = asked ?? today;
  useEffect(() => void checkedDay(), []);

  if (!isDay(day) || day > today) {
    return (
      <ProblemPage title="There is no such day yet" detail="A day’s five open at midnight UTC.">
        <LinkButton look="primary" to={paths.today()}>
          Today’s Five
        </LinkButton>
      </ProblemPage>
    );
  }

  return (
    <ArcadePage title="Today’s Five">
      <Columns isTopAligned>
        <div>
          <Five day={day} today={today} />
        </div>
        <div>
          <LeagueList />
          <Calendar shown={day} today={today} />
          <DailyRuns />
          <Panel>
            <RankedSwitch />
          </Panel>
        </div>
      </Columns>
    </ArcadePage>
  );
}
