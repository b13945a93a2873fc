import type { ReactNode } from 'react';
import { MAX_TICKETS_LOOKED_UP } from '../../engine/net/rooms/protocol';
import type { RoomSummary } from '../../engine/net/rooms/protocol';
import { amendTicket, discardTicket, tickets } from '../../engine/net/rooms/tickets';
import type { HeldTicket } from '../../engine/net/rooms/tickets';
import { api } from './api';
import { Card } from './Card';
import { RoomRow } from './RoomRow';
import { usePolled } from './use-polled';

interface Mine {
  readonly room: RoomSummary;
  readonly isMyTurn: boolean;
}

/** Also drops each ticket whose room has expired or has removed its player. */
async function lookUp(tickets: readonly HeldTicket[]): Promise<Mine[]> {
  const rooms = tickets.length > 0 ? await api.myRooms(tickets) : [];
  return tickets.flatMap(({ code, player, saved }, index) => {
    const room = rooms[index];
    if (!room) {
      discardTicket(code);
      return [];
    }
    if (room.status === 'over' && saved !== null) amendTicket(code, { isOver: true });
    const seat = room.players.findIndex(({ id }) => id === player);
    return [{ room, isMyTurn: room.waitingOn.includes(seat) }];
  });
}

function actionFor({ room, isMyTurn }: Mine): string {
  if (room.status === 'over') return 'Result';
  return isMyTurn ? 'Your turn' : 'Return';
}

interface Props {
  /** The title of each game whose rooms are listed. With only one game, it is not shown. */
  readonly titles: ReadonlyMap<string, string>;
}

/** This browser's games in progress, and those that ended while it was away. */
export function MyRooms({ titles }: Props): ReactNode {
  const { value: rooms = [] } = usePolled(() => {
    const held = tickets.getState().tickets.filter(({ game, isOver }) => titles.has(game) && !isOver);
    return lookUp(held.slice(0, MAX_TICKETS_LOOKED_UP));
  });
  if (rooms.length === 0) return null;

  return (
    <Card title="Your games">
      <ul className="flex flex-col gap-2">
        {rooms.map((mine) => {
          const { room } = mine;
          const facts = [titles.size > 1 && titles.get(room.game), room.progress ?? 'Waiting to start'];
          return (
            <RoomRow
              key={room.code}
              room={room}
              detail={facts.filter(Boolean).join(' · ')}
              action={actionFor(mine)}
              look={mine.isMyTurn ? 'primary' : 'plain'}
            />
          );
        })}
      </ul>
    </Card>
  );
}
