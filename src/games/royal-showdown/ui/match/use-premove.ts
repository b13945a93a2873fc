import { useEffect, useState } from 'react';
import { announce } from '../../../../ui/feedback/notify';
import type { PlaySession } from '../../../../ui/play/session';
import { tryMove } from '../../rules/referee';
import { currentFen, sideToMove } from '../../rules/state';
import { colourOf } from '../../rules/types';
import type { BoardMove, Showdown } from '../../rules/types';
import type { Premoving } from '../../scene/premoves';
import { commandsFor } from './commands';

/** Holds a move until the turn comes, and plays it if it is legal then. Only a lone player has a turn to wait for. */
export function usePremove(session: PlaySession<Showdown>): Premoving | undefined {
  const { match } = session;
  const [move, setMove] = useState<BoardMove | null>(null);
  const seat = match.seats.length === 1 ? match.seats[0] : undefined;

  useEffect(() => {
    if (!move || seat === undefined) return undefined;
    const stop = match.subscribe(({ cause, snapshot }) => {
      const isDue = !snapshot.view.ending && sideToMove(snapshot.view) === colourOf(seat);
      if (!isDue && cause !== 'undo' && !snapshot.view.ending) return;
      stop();
      setMove(null);
      if (!isDue || cause === 'undo') return;
      // The answer to this player's last move may come just after the reply to it.
      if (tryMove(currentFen(snapshot.view), move))
        void session.whenAnswered().then(() => commandsFor(session, snapshot).play(move));
      else announce('The premove is not legal now, and was dropped.');
    });
    return stop;
  }, [session, match, seat, move]);

  function onChange(next: BoardMove | null): void {
    if (next) announce(`Premove: ${next.from} to ${next.to}.`);
    setMove(next);
  }
  return seat === undefined ? undefined : { colour: colourOf(seat), move, onChange };
}
