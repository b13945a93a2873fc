import { Armchair, Coffee, Globe, Lock, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { isBlocked, profileApi } from '../../engine/career/account';
import type { RoomView } from '../../engine/net/rooms/protocol';
import { ticketFor } from '../../engine/net/rooms/tickets';
import { Button, type ButtonProps } from '../controls/Button';
import { TextField } from '../controls/TextField';
import { toast } from '../feedback/notify';
import { useGame } from '../play/definition';
import { PageBar } from '../play/home/PageBar';
import { paths } from '../routes';
import { SITE } from '../site';
import { Opponents } from './Opponents';
import { api } from './api';
import { Backdrop } from './Backdrop';
import { Card, Columns, Panel } from './Card';
import { CodeForm } from './CodeForm';
import { MyRooms } from './MyRooms';
import { useOnlineGame } from './room-context';
import { RoomRow } from './RoomRow';
import { useJoinRoom } from './use-join-room';
import { usePolled } from './use-polled';
import { WithServer } from './WithServer';

function PublicRoom({ room }: { room: RoomView }): ReactElement {
  const { status, title, players, maxPlayers } = room;
  const canJoin = status === 'open' && players.length < maxPlayers;
  const state = status === 'open' ? `${players.length} of ${maxPlayers} seats taken` : 'In play';
  return (
    <RoomRow
      room={room}
      detail={`${title} · ${state}`}
      action={canJoin ? 'Join' : 'Watch'}
      look={canJoin ? 'primary' : 'plain'}
    />
  );
}

function PublicRooms({ game, create }: { game: string; create: ButtonProps }): ReactElement {
  const { value, error } = usePolled(() => api.browse(game));
  const rooms = value?.filter(
    ({ code, players }) => !ticketFor(code) && !players.some(({ profile }) => isBlocked(profile)),
  );
  const whyEmpty = rooms ? 'Nobody else has one open just now.' : 'Looking…';
  return (
    <Card title="Public rooms" className="grow short:grow-0">
      {rooms && rooms.length > 0 ? (
        <ul className="flex flex-col gap-2">
          {rooms.map((room) => (
            <PublicRoom key={room.code} room={room} />
          ))}
        </ul>
      ) : (
        <p className="m-auto flex items-center gap-2 py-1 text-sm text-muted">
          <Armchair className="size-7 shrink-0 text-accent" strokeWidth={1.5} />
          {error?.message ?? whyEmpty}
        </p>
      )}
      <Button {...create}>
        <Globe /> Create a public room
      </Button>
    </Card>
  );
}

function Hall(): ReactElement {
  const { title, rules } = useGame();
  const { rules: online } = useOnlineGame();
  const canRelax = online.relax !== undefined;
  const game = rules.id;
  const { nameField, busy, enter, joinQueue } = useJoinRoom(game);

  function creating(kind: 'private' | 'relaxed' | 'public'): ButtonProps {
    const terms = { isPublic: kind === 'public', isRelaxed: kind === 'relaxed' };
    return {
      'aria-busy': busy === kind,
      onClick: () => enter(kind, (signed, name) => signed.create({ game, name, ...terms })),
    };
  }

  // A friend may not look in for a day, so their room is relaxed where the game allows it.
  function invite(player: string): void {
    enter(player, async (signed, name) => {
      const ticket = await signed.create({ game, name, isRelaxed: canRelax });
      await profileApi(SITE).friends.invite(player, ticket.code);
      toast('The invitation is on their launcher.');
      return ticket;
    });
  }

  return (
    <Backdrop>
      <PageBar title="Play online" detail={title} />
      <Columns>
        <div>
          <Panel>
            <TextField {...nameField} />
          </Panel>
          <Card title="With friends">
            <Button look="primary" data-focus-first className="min-h-13 text-lg" {...creating('private')}>
              <Lock /> Create a private room
            </Button>
            {canRelax && (
              <Button {...creating('relaxed')}>
                <Coffee /> Play over days
              </Button>
            )}
            <CodeForm />
          </Card>
          <Opponents game={game} inviting={busy} onInvite={invite} />
        </div>
        <div className="self-stretch max-sm:contents! max-sm:*:aria-[label^=Your]:-order-1">
          <MyRooms titles={new Map([[game, title]])} />
          <Card title="Quick match" aside="With whoever is waiting">
            <div className="grid grid-cols-2 gap-2">
              {online.quickModes.map(({ id: mode, label }) => (
                <Button key={mode} className="px-2" aria-busy={busy === mode} onClick={() => joinQueue(mode)}>
                  <Zap /> {label}
                </Button>
              ))}
            </div>
          </Card>
          <PublicRooms game={game} create={creating('public')} />
        </div>
      </Columns>
    </Backdrop>
  );
}

/** `#/<game>/online`: quick match, new rooms, codes and public rooms. */
export default function OnlinePage(): ReactElement {
  return <WithServer back={paths.home(useGame().rules.id)}>{() => <Hall />}</WithServer>;
}
