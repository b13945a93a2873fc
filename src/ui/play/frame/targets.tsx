import { capitalize } from 'es-toolkit';
import type { ReactElement, ReactNode } from 'react';
import type { Pars } from '../../../engine/career/career';
import { medalFor } from '../../../engine/career/medals';
import { outcomeAgainst } from '../../../engine/career/opponents';
import { playOf } from '../../../engine/career/tracking';
import type { Match } from '../../../engine/match/match';
import { fitScore } from '../../numbers';
import { MedalIcon, ParLine } from '../../today/Medals';
import { usePars } from '../../today/use-pars';
import type { FriendsScore } from '../challenge';
import { useGame } from '../definition';
import { useListing } from '../listing';
import { useRanking } from './use-ranking';
import type { Targets } from './use-targets';

// The pars and the friend's score that a match is played against, during it and after it.

const DIGITS = 7;

function useDaysPars(match: Match, day: string): Pars | undefined {
  return usePars({ ...useListing(), edition: match.info.rulesVersion }, day);
}

function DaysPars({ match, day }: { match: Match; day: string }): ReactElement {
  return <ParLine pars={useDaysPars(match, day)} />;
}

function ToBeat({ name, score }: FriendsScore): ReactElement {
  return (
    <>
      Beat <bdi>{name}</bdi>’s <b className="font-extrabold">{fitScore(score, DIGITS)}</b>
    </>
  );
}

/** A friend's score matters more than the pars, and there is room for only one. */
export function TargetLine({ match, day, friend }: Targets & { match: Match }): ReactNode {
  if (friend)
    return (
      <span className="truncate">
        <ToBeat {...friend} />
      </span>
    );
  return day && <DaysPars match={match} day={day} />;
}

function MedalWon({ match, day, score }: { match: Match; day: string; score: number }): ReactElement {
  const pars = useDaysPars(match, day);
  const medal = pars && medalFor(score, pars);
  const { isPractice } = useRanking(match);
  const won = medal && (isPractice ? `Worth ${medal}, in practice` : `${capitalize(medal)}!`);
  return (
    <div className="flex items-center justify-center gap-3">
      {medal && (
        <MedalIcon
          medal={medal}
          className={`size-14 animate-rise short:size-8 ${isPractice ? 'opacity-50' : ''}`}
        />
      )}
      <p className="short:flex short:flex-wrap short:items-center short:gap-x-3">
        <b className="block text-xl font-extrabold short:text-lg">
          {pars ? (won ?? 'No medal this time') : 'Working out the medals…'}
        </b>
        <ParLine pars={pars} className="text-sm" />
      </p>
    </div>
  );
}

export function Winner({
  friend: { name, score: theirs },
  score,
}: {
  friend: FriendsScore;
  score: number;
}): ReactElement {
  const them = <bdi>{name}</bdi>;
  const verdicts = { won: <>You beat {them}</>, lost: <>{them} wins</>, level: <>Level with {them}</> };
  return (
    <p className="text-center text-lg font-extrabold wrap-anywhere">
      {verdicts[outcomeAgainst(score, theirs)]}: {fitScore(Math.max(score, theirs), DIGITS)} to{' '}
      {fitScore(Math.min(score, theirs), DIGITS)}
    </p>
  );
}

export function TargetVerdict({ match, day, friend }: Targets & { match: Match }): ReactNode {
  const score = useGame().career.score.of(playOf(match, match.snapshot()));
  if (score === null) return null;
  return (
    <div role="status" className="mb-3 grid gap-1 rounded-2xl bg-page p-2 short:mb-2 short:py-1">
      {day && <MedalWon {...{ match, day, score }} />}
      {friend && <Winner {...{ friend, score }} />}
    </div>
  );
}
