import { Armchair, Bot, LoaderCircle, LogOut, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../controls/Button';
import { TextField } from '../controls/TextField';
import { Toggle } from '../controls/Toggle';
import { useGame } from '../game/definition';
import { PageBar } from '../game/PageBar';
import { paths } from '../routes';
import { api } from './api';
import { Backdrop } from './Backdrop';
import { Card, Columns, Panel } from './Card';
import { Invitation } from './Invitation';
import { useLeave } from './Leave';
import { RolePicker } from './RolePicker';
import { useOnlineGame, useRoom } from './room-context';
import { Seats } from './Seats';
import { TableButton } from './TableDialog';
import { useEntrance } from './use-entrance';
import { useSecondsUntil } from './use-seconds-until';

function Waiting({ children }: { children: string }): ReactElement {
  return (
    <p role="status" className="flex min-h-13 items-center justify-center gap-2 text-center text-muted">
      <LoaderCircle className="size-5 shrink-0 animate-spin" /> {children}
    </p>
  );
}

function TakeASeat(): ReactElement {
  const { room } = useRoom();
  const { nameField, enter } = useEntrance(room.game);
  if (room.players.length >= room.maxPlayers) return <Waiting>The seats are taken. Stay to watch.</Waiting>;
  return (
    <form
      className="flex flex-col gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        enter((name) => api.join(room.code, name));
      }}
    >
      <TextField {...nameField} enterKeyHint="go" />
      <Button type="submit" look="primary" data-focus-first className="min-h-13 text-lg">
        <Armchair /> Take a seat
      </Button>
    </form>
  );
}

function QuickWait({ botsOfferedAt }: { botsOfferedAt: number }): ReactElement {
  const { room, connection, send } = useRoom();
  const seconds = useSecondsUntil(connection.localTime(botsOfferedAt));
  const isOneShort = room.maxPlayers - room.players.length === 1;
  const offer = isOneShort ? 'Play with a bot' : 'Fill up with bots';
  return (
    <>
      <Waiting>{isOneShort ? 'Looking for another player…' : 'Looking for more players…'}</Waiting>
      <Button
        look="primary"
        disabled={seconds !== 0}
        className="min-h-13"
        onClick={() => send({ type: 'start' })}
      >
        <Bot /> {seconds === 0 ? offer : `${offer} in ${seconds} s`}
      </Button>
    </>
  );
}

/** Whatever this screen can do, or must wait for, to get the game going. */
function NextStep(): ReactElement {
  const { room, me, isConnected, send } = useRoom();
  const { minSeats } = useOnlineGame().rules;
  if (!isConnected) return <Waiting>Reconnecting…</Waiting>;
  if (!me) return <TakeASeat />;
  if (room.botsOfferedAt !== null) return <QuickWait botsOfferedAt={room.botsOfferedAt} />;
  if (room.host !== me.id) return <Waiting>Waiting for the host to start.</Waiting>;
  return (
    <Button
      look="primary"
      data-focus-first
      aria-disabled={room.players.length < minSeats}
      className="min-h-13 text-lg"
      onClick={() => send({ type: 'start' })}
    >
      <Play /> Start the game
    </Button>
  );
}

function Terms(): ReactElement {
  const { room, me, send } = useRoom();
  const { Options, rules } = useOnlineGame();
  const timer = rules.turnMs ? ` A bot moves for anyone who takes over ${rules.turnMs / 1000} seconds.` : '';
  const isHost = me !== undefined && me.id === room.host;
  return (
    <Card title="The game" aside={room.title}>
      <RolePicker />
      {isHost && Options && (
        <Options options={room.options} onChange={(options) => send({ type: 'options', options })} />
      )}
      {isHost ? (
        <Toggle
          label="Public room"
          hint={`Anyone can find it, join and watch.${timer}`}
          checked={room.isPublic}
          onChange={(isPublic) => send({ type: 'visibility', isPublic })}
        />
      ) : (
        <p className="text-sm text-muted">
          {room.isPublic ? `This room is public.${timer}` : 'Only those who have the code can come in.'}
        </p>
      )}
    </Card>
  );
}

/** A room before its first match. */
export function Lobby(): ReactElement {
  const game = useGame();
  const { room, me } = useRoom();
  const leave = useLeave();
  const isQuick = room.botsOfferedAt !== null;
  const back = { to: paths.online(room.game), label: 'Online games' };

  return (
    <Backdrop>
      <PageBar title={isQuick ? 'Quick match' : `Room ${room.code}`} detail={game.title} back={back}>
        {me && (
          <>
            <TableButton />
            <Button look="quiet" className="-mr-2 px-2" onClick={leave}>
              <LogOut /> Leave
            </Button>
          </>
        )}
      </PageBar>
      <Columns>
        <div>
          {me && !isQuick && (
            <Card title="Invite friends" className={room.host === me.id ? '' : 'order-last'}>
              <Invitation />
            </Card>
          )}
          <Card title="Players" aside={`${room.players.length} of ${room.maxPlayers}`}>
            <Seats />
          </Card>
        </div>
        <div className="max-sm:contents!">
          <Terms />
          <Panel className="sticky bottom-2 max-sm:p-2.5">
            <NextStep />
          </Panel>
        </div>
      </Columns>
    </Backdrop>
  );
}
