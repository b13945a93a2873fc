import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../controls/Button';
import { useOnlineGame, useRoom } from '../room-context';

export function RematchButton({ className }: { className: string }): ReactElement {
  const { room, me, send } = useRoom();
  const { minSeats } = useOnlineGame().rules;
  const staying = room.players.filter(({ presence }) => presence === 'here');
  const others = staying.filter(({ id, bot }) => id !== me?.id && !bot);
  const isDeserted = staying.length < minSeats;
  const isWaiting = me?.wantsRematch && others.some(({ wantsRematch }) => !wantsRematch);

  function label(): string {
    if (isDeserted) return 'Nobody is left for a rematch';
    if (isWaiting) return 'Rematch offered…';
    return others.some(({ wantsRematch }) => wantsRematch) ? 'Accept the rematch' : 'Rematch';
  }

  return (
    <Button
      look="primary"
      data-focus-first
      aria-disabled={isDeserted || isWaiting}
      className={className}
      onClick={() => send({ type: 'rematch' })}
    >
      <RotateCcw /> {label()}
    </Button>
  );
}
