import { Flag, Hourglass, WifiOff } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { playSound } from '../../../engine/audio/mixer';
import type { Game } from '../../../engine/core/contract';
import type { RemoteMatch } from '../../../engine/match/remote-match';
import { useIsFresh } from '../../controls/use-is-fresh';
import { toast } from '../../feedback/notify';
import { useGame } from '../../play/definition';
import { useSession, useSnapshot } from '../../play/use-play';
import { useRoom } from '../room-context';
import { HURRY } from '../sounds';
import { useSecondsUntil } from './use-seconds-until';

const TIMER_SHOWN_SECONDS = 45;
const TIMER_WARNING_SECONDS = 15;
const UNSENT_AFTER_MS = 700;
const DUE = new Intl.DateTimeFormat('en', { weekday: 'long', hour: 'numeric' });

function Pill({ Icon, children }: { Icon: LucideIcon; children: ReactNode }): ReactElement {
  return (
    <p
      data-room-status
      className="pointer-events-none in-[[data-room-bar]:has([role=alert])]:hidden absolute -bottom-0.5 left-1/2 flex max-w-[92vw] -translate-x-1/2 animate-fade items-center gap-1.5 rounded-full bg-ink px-2.5 py-0.5 text-xs font-extrabold whitespace-nowrap text-page shadow-lg"
    >
      <Icon className="size-3.5 shrink-0" />
      <span className="truncate [&>bdi]:inline-block [&>bdi]:max-w-20 [&>bdi]:truncate [&>bdi]:align-bottom">
        {children}
      </span>
    </p>
  );
}

/** True only after a delay, so that a move on a good connection shows nothing. */
function useIsUnsent(): boolean {
  const isSending = useStore(useSession().store, (state) => state.isSending);
  const isEarly = useIsFresh(isSending, { ms: UNSENT_AFTER_MS });
  return isSending && !isEarly;
}

/** The most pressing fact about the room, on the lower edge of the top bar. */
export function StatusPill({ match }: { match: RemoteMatch<Game> }): ReactElement | null {
  const { room, me, isConnected, connection } = useRoom();
  const { waitingOn, standing } = useSnapshot(match);
  const timedSeat = waitingOn.find((seat) => match.seats.includes(seat)) ?? waitingOn[0] ?? -1;
  const turnSeconds = useSecondsUntil(match.turnEndsAt(timedSeat)) ?? Infinity;
  const isMyTurn = match.seats.includes(timedSeat);
  // A real-time game says for itself who it has paused for.
  // In a relaxed room, being away is normal.
  const players = useGame().rules.realTime || room.isRelaxed ? [] : room.players;
  const absent = players.filter(({ presence, hasStandIn }) => presence !== 'here' && !hasStandIn);
  const away = absent.find(({ graceEndsAt }) => graceEndsAt !== null) ?? absent[0];
  const graceSeconds = useSecondsUntil(away?.graceEndsAt ? connection.localTime(away.graceEndsAt) : null);

  const abortSeconds = useSecondsUntil(match.abortsAt());
  const isUnsent = useIsUnsent();

  const isUrgent = isMyTurn && turnSeconds <= TIMER_WARNING_SECONDS;
  useEffect(() => {
    if (!isUrgent) return;
    playSound(HURRY);
    toast('Time is short: a bot will soon make this move for you.');
  }, [isUrgent]);

  if (isUnsent) {
    return (
      <Pill Icon={isConnected ? Hourglass : WifiOff}>
        <span role="status">Your move is not sent yet</span>
      </Pill>
    );
  }
  if (!isConnected) return <Pill Icon={WifiOff}>Reconnecting…</Pill>;
  if (standing.result) return me ? null : <Pill Icon={Flag}>{standing.result.reason}</Pill>;
  if (abortSeconds !== null) {
    return (
      <Pill Icon={Hourglass}>
        {isMyTurn ? 'Make your first move' : 'Waiting for the first move'} · aborts in {abortSeconds} s
      </Pill>
    );
  }
  if (turnSeconds <= TIMER_SHOWN_SECONDS && (isMyTurn || !away)) {
    return (
      <Pill Icon={Hourglass}>
        A bot moves for <bdi>{isMyTurn ? 'you' : room.players[timedSeat]?.name}</bdi> in {turnSeconds} s
      </Pill>
    );
  }
  const awaited = room.players[timedSeat];
  if (room.isRelaxed && awaited?.graceEndsAt && awaited.presence === 'away') {
    return (
      <Pill Icon={Hourglass}>
        <bdi>{awaited.name}</bdi> has until {DUE.format(connection.localTime(awaited.graceEndsAt))}
      </Pill>
    );
  }
  if (away) {
    return (
      <Pill Icon={WifiOff}>
        <bdi>{away.name}</bdi> is away{graceSeconds ? ` · ${graceSeconds} s to return` : ''}
      </Pill>
    );
  }
  return null;
}
