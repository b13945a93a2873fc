import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { shortSeed } from '../../engine/career/contest';
import { firstAttempt, profile } from '../../engine/career/profile';
import { fitScore } from '../../ui/numbers';
import { useSaves } from '../../ui/play/home/use-saves';
import { paths } from '../../ui/routes';
import { ParLine } from '../../ui/today/Medals';
import { challengePath } from '../../ui/today/use-next-challenge';
import { usePars } from '../../ui/today/use-pars';
import { Mark } from './Mark';
import type { ChallengeStanding } from './standing';

interface Props extends ChallengeStanding {
  readonly day: string;

  readonly isToday: boolean;
  /** The one that the player is led to next. */
  readonly isNext: boolean;
}

export function ChallengeRow(props: Props): ReactElement {
  const { listing, score, day, isToday, isNext } = props;
  const { id, title, goal, Cover } = listing;
  const pars = usePars(listing, day);
  const first = useStore(profile, (current) => firstAttempt(current, id, shortSeed(day)));
  const unfinished = useSaves(id)?.find((save) => save.id === first?.match && !save.progress.finished);
  const start = isToday && !first ? 'Play' : 'Practise';
  const action = unfinished ? 'Continue' : start;

  return (
    <li>
      <a
        href={`#${unfinished ? paths.play(id, unfinished.id) : challengePath(id, day)}`}
        data-focus-first={isNext ? '' : undefined}
        className="flex items-center gap-2.5 rounded-2xl bg-page p-2 hover:brightness-110"
      >
        <span aria-hidden className="aspect-4/5 w-14 shrink-0 overflow-hidden rounded-lg lg:w-18">
          <Cover />
        </span>
        <span className="grid min-w-0 grow gap-0.5">
          <span className="flex items-center justify-between gap-2">
            <b className="leading-tight font-extrabold lg:text-lg">{title}</b>
            <span
              className={`button min-h-8! shrink-0 px-3 py-0 text-sm ${isNext ? 'button-primary' : 'button-plain'}`}
            >
              {action}
            </span>
          </span>
          {score === null ? (
            <span className="text-xs leading-tight text-muted lg:text-sm">{goal}</span>
          ) : (
            <b className="flex items-center gap-1.5 text-xl font-extrabold text-accent">
              <Mark {...props} className="size-7" /> {fitScore(score, 9)}
            </b>
          )}
          <ParLine pars={pars} className="text-xs text-muted" />
        </span>
      </a>
    </li>
  );
}
