import { LogOut } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { amendTicket, discardTicket } from '../../engine/net/rooms/tickets';
import { Button } from '../controls/Button';
import { ConfirmDialog } from '../controls/Dialog';
import { sayRefused } from '../feedback/notify';
import type { OnlineDefinition } from '../play/definition';
import { goTo, paths } from '../routes';
import { useCanAbort, useOnlineGame, useRoom } from './room-context';

/** Gives up this screen's seat, and goes back to the list of rooms. */
export function useLeave(): () => void {
  const { connection, room } = useRoom();

  async function leave(): Promise<void> {
    const refusal = await connection.leave();
    if (refusal) return sayRefused(refusal.refused);
    goTo(paths.online(room.game), { replace: true });
    if (room.status === 'open') discardTicket(room.code);
    else amendTicket(room.code, { isOver: true });
  }
  return () => void leave();
}

function consequenceOf({ rules, isTeamGame }: OnlineDefinition, options: unknown): string {
  if (!rules.concession) return 'A bot plays on in your place, so that the others can finish.';
  return isTeamGame?.(options) ? 'Your partner goes on alone.' : 'This gives the game up.';
}

export function LeaveButton(): ReactElement | null {
  const { room, me } = useRoom();
  const game = useOnlineGame();
  const leave = useLeave();
  const canAbort = useCanAbort();
  const [isConfirming, setConfirming] = useState(false);
  if (!me || room.status !== 'playing') return null;
  return (
    <>
      <Button onClick={() => setConfirming(true)}>
        <LogOut /> Leave game
      </Button>
      {isConfirming && (
        <ConfirmDialog
          title="Leave this game?"
          action="Leave"
          onConfirm={leave}
          onClose={() => setConfirming(false)}
        >
          {canAbort ? 'The game is aborted, and has no result.' : consequenceOf(game, room.options)}
        </ConfirmDialog>
      )}
    </>
  );
}
