import { Flag, RotateCcw } from 'lucide-react';
import { lazy, Suspense, use, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import type { Match } from '../../../engine/match/match';
import { isImported } from '../../../engine/storage/saves';
import { Button, LinkButton } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import type { DialogProps } from '../../controls/Dialog';
import { paths } from '../../routes';
import { useNextChallenge } from '../../today/use-next-challenge';
import { useGame } from '../definition';
import { playAgain } from '../match-actions';
import { FinalAwards } from './Awards';
import { EndScreenExtras } from './EndScreenExtras';
import { OnlineSlotsContext } from './online-slots';
import { SeedLine, ShareButton } from './Share';
import { useRanking } from './use-ranking';
import { useTargets } from './use-targets';

const TargetVerdict = lazy(async () => ({ default: (await import('./targets')).TargetVerdict }));

interface Props extends Pick<DialogProps, 'title' | 'width'> {
  readonly children?: ReactNode;
  readonly match: Match;
  /** Why it ended. */
  readonly reason: string;
  readonly againLabel?: string;
  /** Takes the first place and the focus from Play again, as "Next puzzle" does. */
  readonly next?: { readonly label: string; readonly go: () => void };
  /** Gives that place to Share. */
  readonly leadsWithShare?: boolean;
  /** For a mode in which the seed changes nothing. */
  readonly hideSeed?: boolean;
  /** For a game whose last position does not show its result. */
  readonly showsInReplay?: boolean;
  /** Further buttons. */
  readonly actions?: ReactNode;
}

/** Mount it once the last animation is over. It can be put aside to look at the board. */
export function EndScreen(props: Props): ReactElement | null {
  const { match, title, reason, width, againLabel = 'Play again', hideSeed, actions, children } = props;
  const game = useGame();
  const online = use(OnlineSlotsContext);
  const [isOpen, setOpen] = useState(true);
  const { board } = useRanking(match);
  const targets = useTargets(match);
  const day = targets?.day;
  const next = useNextChallenge(game.rules.id, day) ?? props.next;
  const isPlaying = match.seats.length > 0;
  if (!isPlaying && !online && !props.showsInReplay) return null;

  if (!isOpen) {
    return (
      <Button
        look="primary"
        className="absolute bottom-3 left-1/2 z-30 -translate-x-1/2 whitespace-nowrap shadow-xl"
        onClick={() => setOpen(true)}
      >
        <Flag /> Show the result
      </Button>
    );
  }

  const hasLead = next !== undefined || props.leadsWithShare === true;
  const footer = isPlaying && (
    <>
      {props.leadsWithShare && (
        <ShareButton match={match} look="primary" data-focus-first className="w-full text-lg short:w-auto" />
      )}
      {next && (
        <Button
          look="primary"
          data-focus-first
          className="w-full text-lg short:w-auto short:text-base"
          onClick={next.go}
        >
          {next.label}
        </Button>
      )}
      {online ? (
        <online.Rematch className="w-full text-lg short:w-auto" />
      ) : (
        <Button
          look={hasLead ? 'plain' : 'primary'}
          data-focus-first
          className={hasLead ? '' : 'w-full text-lg short:w-auto'}
          onClick={() => playAgain(game, match)}
        >
          <RotateCcw /> {day || board === 'daily' ? 'Practise again' : againLabel}
        </Button>
      )}
      <EndScreenExtras match={match} />
      {actions}
      {!props.leadsWithShare && <ShareButton match={match} />}
      {day ? (
        <LinkButton to={paths.today(day)}>All five</LinkButton>
      ) : (
        <LinkButton to={online ? paths.online(game.rules.id) : paths.home(game.rules.id)}>Menu</LinkButton>
      )}
    </>
  );
  return (
    <Dialog
      scrolls
      opensByItself
      interruptsKeys={game.isMilestone !== undefined}
      title={title}
      width={width}
      footer={footer}
      onClose={() => setOpen(false)}
    >
      <p className="-mt-2 mb-3 text-muted">{reason}</p>
      {isImported(match.info.id) && (
        <p className="mb-3 rounded-xl bg-page p-2 text-center text-sm">
          This game was imported, so it counts for no best or achievement.
        </p>
      )}
      <Suspense>{targets && <TargetVerdict match={match} {...targets} />}</Suspense>
      <FinalAwards match={match} />
      {children}
      {online && <online.HeadToHead />}
      {!hideSeed && !day && !online && <SeedLine match={match} />}
    </Dialog>
  );
}
