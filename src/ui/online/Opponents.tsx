import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { isBlocked } from '../../engine/career/account';
import { opponents, opponentsIn } from '../../engine/career/opponents';
import { Button } from '../controls/Button';
import { Card } from './Card';

const SHOWN = 8;

/** People whom this player has played online, with the record against each. */
export function Opponents({
  game,
  inviting,
  onInvite,
}: {
  game: string;
  /** The player whose invitation is being made. */
  inviting: string | null;
  onInvite: (player: string) => void;
}): ReactNode {
  const known = opponentsIn(useStore(opponents).meetings, game).filter(({ player }) => !isBlocked(player));
  if (known.length === 0) return null;

  return (
    <Card title="Played before">
      <ul className="flex flex-col gap-1.5">
        {known.slice(0, SHOWN).map(({ player, name, won, lost, level }) => (
          <li key={player} className="flex items-center gap-2 rounded-2xl bg-page py-1 pr-1 pl-3.5">
            <p className="min-w-0 grow leading-tight">
              <bdi className="block truncate font-extrabold">{name}</bdi>
              <span className="text-sm text-muted">
                {won + lost + level === 0 ? 'On your side' : `Won ${won}, lost ${lost}, drawn ${level}`}
              </span>
            </p>
            <Button
              aria-label={`Invite ${name}`}
              aria-busy={inviting === player}
              className="shrink-0 px-3"
              onClick={() => onInvite(player)}
            >
              Invite
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
