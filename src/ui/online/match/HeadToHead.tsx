import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { isBlocked } from '../../../engine/career/account';
import { opponents, opponentsIn } from '../../../engine/career/opponents';
import { useRoom } from '../room-context';

/** The player's record against each other person in the room, once they have played more than once. */
export function HeadToHead(): ReactElement[] {
  const { room, me } = useRoom();
  const known = opponentsIn(useStore(opponents).meetings, room.game);
  return known
    .filter(
      ({ player }) => me && !isBlocked(player) && room.players.some(({ profile }) => profile === player),
    )
    .filter(({ won, lost, level }) => won + lost + level > 1)
    .map(({ player, name, won, lost, level }) => (
      <p key={player} className="mt-2 text-center text-sm font-extrabold wrap-anywhere">
        Against <bdi>{name}</bdi>: won {won}, lost {lost}, drawn {level}
      </p>
    ));
}
