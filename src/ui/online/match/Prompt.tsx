import { X } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { itemAt } from '../../../engine/core/arrays';
import type { Match } from '../../../engine/match/match';
import type { PlayerView, TakeBack } from '../../../engine/net/rooms/protocol';
import { Button, IconButton } from '../../controls/Button';
import { useGame } from '../../play/definition';
import { useSnapshot } from '../../play/use-play';
import { useCanAbort, useOnlineGame, useRoom } from '../room-context';
import { canClaim, canReplace } from './PlayersDialog';

/** Lies over the top bar, where it hides no part of the game and moves nothing. */
function Strip({ text, children }: { text: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div
      role="alert"
      className="absolute inset-x-1 top-1/2 z-10 mx-auto flex max-w-xl -translate-y-1/2 animate-fade items-center gap-1.5 rounded-2xl bg-surface p-0.5 pl-3 text-sm shadow-xl ring-2 ring-accent ring-inset *:[button]:min-h-10 *:[button]:shrink-0"
    >
      <p className="line-clamp-2 min-w-0 grow leading-tight wrap-anywhere">{text}</p>
      {children}
    </div>
  );
}

function TakeBackPrompt({ offer, me }: { offer: TakeBack; me: PlayerView }): ReactElement {
  const { room, match, send } = useRoom();
  const answer = (accept: boolean): void => send({ type: 'answer', accept, number: match?.number ?? 0 });
  if (offer.agreed.includes(room.players.indexOf(me))) {
    return (
      <Strip text="Waiting for an answer to the take-back.">
        <Button className="px-3" onClick={() => answer(false)}>
          Withdraw
        </Button>
      </Strip>
    );
  }
  const { name } = itemAt(room.players, offer.seat);
  return (
    <Strip
      text={
        <>
          <bdi>{name}</bdi> asks to take back a move.
        </>
      }
    >
      <Button look="primary" className="px-3" onClick={() => answer(true)}>
        Allow
      </Button>
      <Button className="px-3" onClick={() => answer(false)}>
        Decline
      </Button>
    </Strip>
  );
}

/** The one question that the room has for this player just now, if any. */
export function Prompt({ match }: { match: Match }): ReactElement | null {
  const { waitingOn, position } = useSnapshot(match);
  const { realTime } = useGame().rules;
  const { room, me, isConnected, send } = useRoom();
  const game = useOnlineGame();
  const hasBots = game.rules.bots.length > 0;
  const canAbort = useCanAbort();
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  if (!me || !isConnected) return null;
  if (me.hasStandIn && room.status === 'playing') {
    return (
      <Strip text="A bot is playing for you.">
        <Button look="primary" className="px-3" onClick={() => send({ type: 'reclaim' })}>
          Take my seat back
        </Button>
      </Strip>
    );
  }
  if (room.takeBack) return <TakeBackPrompt offer={room.takeBack} me={me} />;

  // Real-time play that is going on without someone is not interrupted to ask about them.
  const isMissed = (seat: number): boolean => !realTime || waitingOn.includes(seat);
  // Dismissing the prompt for one absence or slow move does not dismiss the next.
  const keyOf = ({ id, graceEndsAt }: PlayerView): string => `${id} ${graceEndsAt ?? position}`;
  const gone = room.players.find(
    (player, seat) =>
      player !== me && isMissed(seat) && canReplace(room, player) && !dismissed.includes(keyOf(player)),
  );
  if (!gone) return null;
  return (
    <Strip
      text={
        <>
          <bdi>{gone.name}</bdi> {gone.isIdle ? 'is not moving.' : 'has left.'}
        </>
      }
    >
      {hasBots && (
        <Button className="px-2" onClick={() => send({ type: 'stand-in', player: gone.id })}>
          Let a bot play
        </Button>
      )}
      {canClaim(room, me, game) && (
        <Button look="primary" className="px-2" onClick={() => send({ type: 'claim' })}>
          {canAbort ? 'Abort' : 'Claim win'}
        </Button>
      )}
      <IconButton
        label="Keep waiting"
        className="h-10"
        onClick={() => setDismissed([...dismissed, keyOf(gone)])}
      >
        <X />
      </IconButton>
    </Strip>
  );
}
