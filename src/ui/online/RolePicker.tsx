import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../controls/Button';
import { useOnlineGame, useRoom } from './room-context';

/** Each player's own choice of a colour or a clan. */
export function RolePicker(): ReactElement | null {
  const { rules, RoleIcon, roleQuestion, describeRole } = useOnlineGame();
  const { room, me, send } = useRoom();
  if (!me || !RoleIcon || rules.roles.length === 0) return null;
  const choices = [{ id: null, label: 'Any' }, ...rules.roles];
  const hasRoomForLabels = choices.length <= 3;

  return (
    <div role="group" aria-label={roleQuestion}>
      <p className="mb-1.5">{roleQuestion}</p>
      <div className="flex flex-wrap rounded-2xl bg-page p-1">
        {choices.map(({ id, label }) => (
          <Button
            key={id}
            look={id === me.role ? 'primary' : 'quiet'}
            aria-label={label}
            aria-pressed={id === me.role}
            aria-disabled={id !== null && id !== me.role && room.players.some(({ role }) => role === id)}
            className="min-w-10 flex-1 gap-1 p-0 text-sm"
            onClick={() => send({ type: 'role', role: id })}
          >
            {id === null ? <Dices /> : <RoleIcon role={id} className="size-8!" />}
            {hasRoomForLabels && label}
          </Button>
        ))}
      </div>
      {describeRole && <p className="mt-1.5 min-h-8 text-xs text-muted">{describeRole(me.role)}</p>}
    </div>
  );
}
