import type { ReactElement } from 'react';
import type { RoomView } from '../../engine/net/rooms/protocol';
import type { Look } from '../controls/Button';
import { paths } from '../routes';

interface Props {
  readonly room: RoomView;
  readonly detail: string;
  readonly action: string;
  readonly look: Extract<Look, 'primary' | 'plain'>;
}

/** A room in a list. The whole row is the link. */
export function RoomRow({ room, detail, action, look }: Props): ReactElement {
  return (
    <li>
      <a
        href={`#${paths.room(room.game, room.code)}`}
        className="flex items-center gap-3 rounded-2xl bg-page py-2 pr-2 pl-3.5 hover:brightness-105"
      >
        <span className="min-w-0 grow">
          <span className="block truncate font-extrabold">
            {room.players.map(({ id, name }, index) => (
              <span key={id}>
                {index > 0 && ', '}
                <bdi>{name}</bdi>
              </span>
            ))}
          </span>
          <span className="block text-sm leading-tight text-muted">{detail}</span>
        </span>
        <span className={`button shrink-0 px-3 ${look === 'primary' ? 'button-primary' : 'button-plain'}`}>
          {action}
        </span>
      </a>
    </li>
  );
}
