import { range } from 'es-toolkit';
import { Bot, Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { counted } from '../../../engine/core/text';
import { Button, IconButton } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { PlayerRow } from '../PlayerRow';
import { useOnlineGame, useRoom } from '../room-context';

function BotDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { send } = useRoom();
  const { bots, standIn } = useOnlineGame().rules;

  function add(bot: string): void {
    send({ type: 'add-bot', bot });
    onClose();
  }

  return (
    <Dialog title="Add a bot" onClose={onClose}>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(11rem,1fr))] gap-2 py-1">
        {bots.map(({ id, label }) => (
          <Button key={id} data-focus-first={id === standIn ? '' : undefined} onClick={() => add(id)}>
            <Bot /> {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** The taken and the empty seats of a room that has not started. */
export function Seats(): ReactElement {
  const { room, you, send } = useRoom();
  const { bots } = useOnlineGame().rules;
  const [isAddingBot, setAddingBot] = useState(false);
  const free = room.maxPlayers - room.players.length;
  const isHost = you !== null && room.host === you;

  return (
    <>
      <ul className="flex flex-col gap-1.5">
        {room.players.map((player) => (
          <PlayerRow key={player.id} player={player}>
            {isHost && player.id !== you && (
              <IconButton
                label={`Remove ${player.name}`}
                onClick={() => send({ type: 'remove', player: player.id })}
              >
                <X />
              </IconButton>
            )}
          </PlayerRow>
        ))}
        {range(isHost ? free : Math.min(1, free)).map((index) => (
          <li
            key={index}
            className="flex min-h-14 items-center justify-between rounded-2xl border-2 border-dashed border-line/60 pr-1 pl-4 text-sm text-muted"
          >
            {isHost || free === 1 ? 'Empty seat' : `${free} empty seats`}
            {isHost && index === 0 && bots.length > 0 && (
              <Button className="px-3" onClick={() => setAddingBot(true)}>
                <Plus /> Add a bot
              </Button>
            )}
          </li>
        ))}
      </ul>
      {isHost && room.removed > 0 && (
        <Button look="quiet" className="text-sm" onClick={() => send({ type: 'readmit' })}>
          Let {counted(room.removed, 'removed player')} back in
        </Button>
      )}
      {isAddingBot && <BotDialog onClose={() => setAddingBot(false)} />}
    </>
  );
}
