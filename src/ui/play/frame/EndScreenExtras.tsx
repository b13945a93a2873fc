import { MessageCircleQuestion, Trophy } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { isRankedMatch } from '../../../engine/career/account';
import { ALL_TIME, kindOf, periodOf } from '../../../engine/career/contest';
import { profile, rankedAttempt } from '../../../engine/career/profile';
import { telemetry } from '../../../engine/career/telemetry';
import type { Match } from '../../../engine/match/match';
import { Button, LinkButton } from '../../controls/Button';
import { paths } from '../../routes';
import { useGame } from '../definition';

const Questions = lazy(() => import('../../profile/Questions'));

function BoardLink({ match }: { match: Match }): ReactElement | null {
  const { rules, career } = useGame();
  const attempt = useStore(profile, (current) => rankedAttempt(current, match.info.id));
  const period = periodOf(match.info.seed ?? '');
  if (!career.contest || period === null || kindOf(period) === 'short') return null;
  const rank = period === ALL_TIME ? 'See your rank' : 'See your rank and streak';
  const isRanked = isRankedMatch(match.info.id);
  const ranked = isRanked ? rank : 'Leaderboard (not ranked)';
  const brief = isRanked ? 'Your rank' : 'Not ranked';
  return (
    <LinkButton to={paths.daily(rules.id, period)} className="text-sm">
      <Trophy />
      <span className="short:hidden">{attempt ? ranked : 'Leaderboard (this was practice)'}</span>
      <span className="hidden short:inline">{attempt ? brief : 'Leaderboard'}</span>
    </LinkButton>
  );
}

/** What an end screen offers beyond its game: the leaderboard, and three questions for a player who opted in. */
export function EndScreenExtras({ match }: { match: Match }): ReactElement {
  const isAsked = useStore(telemetry, ({ isOn, events }) => {
    return isOn && !events.some(({ type, run }) => type === 'answers' && run === match.info.id);
  });
  const [isAnswering, setAnswering] = useState(false);
  return (
    <>
      <BoardLink match={match} />
      {isAsked && (
        <Button className="text-sm" onClick={() => setAnswering(true)}>
          <MessageCircleQuestion /> Three questions
        </Button>
      )}
      <Suspense>{isAnswering && <Questions match={match} onClose={() => setAnswering(false)} />}</Suspense>
    </>
  );
}
