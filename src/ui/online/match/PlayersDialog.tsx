import { Bot, Eye, MessagesSquare, Trophy } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import type { PlayerView, RoomView } from '../../../engine/net/rooms/protocol';
import { Button, IconButton } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { Section } from '../../controls/Section';
import type { OnlineDefinition } from '../../play/definition';
import { Invitation } from '../lobby/Invitation';
import { PlayerRow } from '../PlayerRow';
import { useCanAbort, useOnlineGame, useRoom } from '../room-context';
import { Phrases } from './Phrases';

export function canClaim(
  { status, players, options }: RoomView,
  me: PlayerView,
  game: OnlineDefinition,
): boolean {
  if (game.isTeamGame?.(options)) return false;
  const others = players.filter(({ id, bot }) => id !== me.id && !bot);
  return status === 'playing' && others.length > 0 && others.every(({ presence }) => presence === 'gone');
}

export function canReplace({ status }: RoomView, { presence, isIdle, hasStandIn }: PlayerView): boolean {
  return status === 'playing' && (presence === 'gone' || isIdle) && !hasStandIn;
}

function PlayersDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { room, me, send } = useRoom();
  const game = useOnlineGame();
  const hasBots = game.rules.bots.length > 0;
  const canAbort = useCanAbort();
  const phrases = me && (
    <Section title="Say">
      <Phrases onSaid={onClose} />
    </Section>
  );
  if (room.status === 'open') {
    return (
      <Dialog title="At the table" onClose={onClose}>
        {phrases}
      </Dialog>
    );
  }

  return (
    <Dialog scrolls title="At the table" width="medium" onClose={onClose}>
      <ul className="mb-2 flex flex-col gap-1.5">
        {room.players.map((player) => (
          <PlayerRow key={player.id} player={player}>
            {me && me !== player && hasBots && canReplace(room, player) && (
              <Button className="px-3 text-sm" onClick={() => send({ type: 'stand-in', player: player.id })}>
                <Bot /> Let a bot play
              </Button>
            )}
          </PlayerRow>
        ))}
      </ul>
      {me && !canAbort && canClaim(room, me, game) && (
        <Button look="primary" className="mb-2 w-full" onClick={() => send({ type: 'claim' })}>
          <Trophy /> Claim the win
        </Button>
      )}
      {phrases}
      <Section title={room.spectators > 0 ? `${room.spectators} watching` : 'Invite someone to watch'}>
        <Invitation />
      </Section>
    </Dialog>
  );
}

/** Opens the list of who is here, with the phrases. It is marked while anyone is not connected. */
export function TableButton(): ReactElement {
  const { room, me, isConnected } = useRoom();
  const [isOpen, setOpen] = useState(false);
  const isAllWell = isConnected && room.players.every(({ presence }) => presence === 'here');
  return (
    <>
      <IconButton label="Players and phrases" className="relative" onClick={() => setOpen(true)}>
        {me ? <MessagesSquare /> : <Eye />}
        {!isAllWell && (
          <span className="absolute top-1.5 right-1.5 size-2.5 rotate-45 bg-danger ring-2 ring-page" />
        )}
      </IconButton>
      {isOpen && <PlayersDialog onClose={() => setOpen(false)} />}
    </>
  );
}
