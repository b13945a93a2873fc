import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../controls/Button';
import { useOnlineGame, useRoom } from '../room-context';

export function RematchButton({ className }: { className: string }): ReactElement {
  const { room, me, isConnected, send } = useRoom();
  const { minSeats } = useOnlineGame().rules;
  // Someone who is only away may be back in a moment, and then finds the offer.
  const staying = room.players.filter(({ presence }) => presence !== 'gone');
  const others = staying.filter(({ id, bot }) => id !== me?.id && !bot);
  const isDeserted = staying.length < minSeats;
  const needsReturn = staying.filter(({ presence }) => presence === 'here').length < minSeats;
  const isWaiting = me?.wantsRematch && (needsReturn || others.some(({ wantsRematch }) => !wantsRematch));

  function label(): string {
    if (!isConnected) return 'Reconnecting…';
    if (isDeserted) return 'Nobody is left for a rematch';
    if (isWaiting) return 'Rematch offered…';
    if (needsReturn) return 'Rematch, if they come back';
    return others.some(({ wantsRematch }) => wantsRematch) ? 'Accept the rematch' : 'Rematch';
  }

  return (
    <Button
      look="primary"
      data-focus-first
      data-rematch
      aria-disabled={!isConnected || isDeserted || isWaiting}
      className={className}
      onClick={() => send({ type: 'rematch' })}
    >
      <RotateCcw /> {label()}
    </Button>
  );
}
