import { Bot, LogOut, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { RELAXED_DAYS } from '../../../engine/net/rooms/protocol';
import { Button } from '../../controls/Button';
import { Toggle } from '../../controls/Toggle';
import { useGame } from '../../play/definition';
import { PageBar } from '../../play/home/PageBar';
import { paths } from '../../routes';
import { Backdrop } from '../Backdrop';
import { Card, Columns, Panel } from '../Card';
import { useLeave } from '../Leave';
import { NotifyToggle } from '../NotifyToggle';
import { TableButton } from '../match/PlayersDialog';
import { useSecondsUntil } from '../match/use-seconds-until';
import { useOnlineGame, useRoom } from '../room-context';
import { Invitation } from './Invitation';
import { JoinPrompt } from './JoinPrompt';
import { RolePicker } from './RolePicker';
import { Seats } from './Seats';
import { Waiting } from './Waiting';

function QuickWait({ botsOfferedAt }: { botsOfferedAt: number }): ReactElement {
  const { room, connection, isConnected, send } = useRoom();
  const seconds = useSecondsUntil(connection.localTime(botsOfferedAt));
  const isOneShort = room.maxPlayers - room.players.length === 1;
  const offer = isOneShort ? 'Play with a bot' : 'Fill up with bots';
  return (
    <Card title={isOneShort ? 'Looking for a player' : 'Looking for players'} className="-order-2">
      <Waiting>{isConnected ? 'The game starts when the seats are full.' : 'Reconnecting…'}</Waiting>
      <Button
        look="primary"
        disabled={seconds !== 0}
        className="min-h-13"
        onClick={() => send({ type: 'start' })}
      >
        <Bot /> {seconds === 0 ? offer : `${offer} in ${seconds} s`}
      </Button>
    </Card>
  );
}

/** Whatever this screen can do, or must wait for, to get the game going. */
function NextStep(): ReactElement {
  const { room, me, isConnected, send } = useRoom();
  const { minSeats } = useOnlineGame().rules;
  if (!isConnected) return <Waiting>Reconnecting…</Waiting>;
  if (room.host !== me?.id) return <Waiting>Waiting for the host to start.</Waiting>;
  const isShort = room.players.length < minSeats;
  return (
    <Button
      look="primary"
      data-focus-first
      aria-disabled={isShort}
      className="min-h-13 text-lg"
      onClick={() => send({ type: 'start' })}
    >
      <Play /> {isShort ? 'Invite a friend, or add a bot' : 'Start the game'}
    </Button>
  );
}

function Terms(): ReactElement {
  const { room, me, send } = useRoom();
  const { Options, rules } = useOnlineGame();
  const timer =
    rules.turnMs && !room.isRelaxed
      ? ` A bot moves for anyone who takes over ${rules.turnMs / 1000} seconds.`
      : '';
  const isHost = me !== undefined && me.id === room.host;
  return (
    <Card title="The game" aside={room.title} className={isHost ? '' : '-order-1'}>
      <RolePicker />
      {isHost && Options && (
        <Options
          options={room.options}
          isRelaxed={room.isRelaxed}
          onChange={(options) => send({ type: 'options', options })}
        />
      )}
      {isHost && rules.relax && (
        <Toggle
          label="Relaxed"
          hint={`${RELAXED_DAYS} days for each move. Come and go as you like.`}
          checked={room.isRelaxed}
          onChange={(isRelaxed) => send({ type: 'pace', isRelaxed })}
        />
      )}
      {room.isRelaxed && <NotifyToggle />}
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

/** On an upright phone the cards form one column, led by what this player has to do. */
function Gathering({ isHost }: { isHost: boolean }): ReactElement {
  const { players, maxPlayers, botsOfferedAt } = useRoom().room;
  return (
    <Columns>
      <div className="max-sm:contents!">
        {botsOfferedAt === null ? (
          <Card title="Invite friends" className={isHost ? '' : 'order-1'}>
            <Invitation />
          </Card>
        ) : (
          <QuickWait botsOfferedAt={botsOfferedAt} />
        )}
        <Card title="Players" aside={`${players.length} of ${maxPlayers}`}>
          <Seats />
        </Card>
      </div>
      <div className="max-sm:contents!">
        <Terms />
        {botsOfferedAt === null && (
          <Panel className={isHost ? 'sticky bottom-2 max-sm:p-2.5' : '-order-2 max-sm:py-0 short:py-0'}>
            <NextStep />
          </Panel>
        )}
      </div>
    </Columns>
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
      {me ? <Gathering isHost={me.id === room.host} /> : <JoinPrompt />}
    </Backdrop>
  );
}
