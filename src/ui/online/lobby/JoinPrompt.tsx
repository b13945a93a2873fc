import { Armchair, Eye } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { Button } from '../../controls/Button';
import { TextField } from '../../controls/TextField';
import { useGame } from '../../play/definition';
import { Panel } from '../Card';
import { PlayerRow } from '../PlayerRow';
import { useOnlineGame, useRoom } from '../room-context';
import { useJoinRoom } from '../use-join-room';
import { Waiting } from './Waiting';

function TakeASeat(): ReactElement {
  const { room } = useRoom();
  const { nameField, busy, enter } = useJoinRoom(room.game);
  const [isWatching, setWatching] = useState(false);
  if (room.players.length >= room.maxPlayers) return <Waiting>The seats are taken. Stay to watch.</Waiting>;
  if (isWatching) {
    return (
      <>
        <Waiting>You will see the game when it starts.</Waiting>
        <Button onClick={() => setWatching(false)}>
          <Armchair /> Play after all
        </Button>
      </>
    );
  }
  return (
    <form
      className="flex flex-col gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        enter('seat', (api, name) => api.join(room.code, name));
      }}
    >
      <TextField {...nameField} enterKeyHint="go" />
      <Button
        type="submit"
        look="primary"
        aria-busy={busy !== null}
        data-focus-first
        className="min-h-13 text-lg"
      >
        <Armchair /> Take a seat
      </Button>
      <Button onClick={() => setWatching(true)}>
        <Eye /> Just watch
      </Button>
    </form>
  );
}

/** What someone sees who has followed a link, and has no seat yet. */
export function JoinPrompt(): ReactElement {
  const { title } = useGame();
  const { rules, RoleIcon } = useOnlineGame();
  const { room } = useRoom();
  const host = room.players.find(({ id }) => id === room.host) ?? room.players[0];
  return (
    <main className="m-auto w-full max-w-md px-3 pb-3 short:max-w-2xl">
      <Panel className="short:grid short:grid-cols-2 short:items-center">
        <div className="flex min-w-0 flex-col gap-2.5">
          <div aria-hidden className="flex justify-center gap-1 empty:hidden short:hidden">
            {RoleIcon &&
              rules.roles.map(({ id }) => <RoleIcon key={id} role={id} className="size-11 sm:size-14" />)}
          </div>
          <h2 className="text-center wrap-anywhere">
            <bdi className="font-extrabold">{host?.name}</bdi> invites you to
            <span className="block font-display text-3xl font-extrabold text-accent">{title}</span>
            <span className="text-sm text-muted">{room.title}</span>
          </h2>
          <TakeASeat />
        </div>
        <ul aria-label="Players" className="flex flex-col gap-1.5">
          {room.players.map((player) => (
            <PlayerRow key={player.id} player={player} />
          ))}
        </ul>
      </Panel>
    </main>
  );
}
