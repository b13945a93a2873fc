import type { Snapshot } from '../../../../engine/match/match';
import { sayRefused } from '../../../../ui/feedback/notify';
import type { PlaySession } from '../../../../ui/play/session';
import { isOffTheBoard } from '../../rules/endings';
import { online } from '../../rules/online';
import { entriesBack, sideToMove } from '../../rules/state';
import { seatOf } from '../../rules/types';
import type { BoardMove, Colour, Move, Showdown } from '../../rules/types';
import { nextRedo } from './redo';
import { offScript } from './tutorial';

export interface Commands {
  readonly send: (colour: Colour, move: Move) => void;
  readonly play: (move: BoardMove) => void;
  readonly undo: () => void;
  readonly redo: () => void;
  /** Only online, until both sides have moved. It takes the place of resigning. */
  readonly abort?: () => void;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** What the players at this screen can ask of a match as it stands. Each says why if it is refused. */
export function commandsFor(
  session: PlaySession<Showdown>,
  { view, undoable }: Snapshot<Showdown>,
): Commands {
  const { match } = session;
  const [seat = 0] = match.seats;
  const isAlone = match.seats.length === 1;
  // A lone player goes back to their own last move, which the other side may have answered.
  const entries = entriesBack(view, isAlone && seatOf(sideToMove(view)) === seat ? 2 : 1);
  const canUndo = entries > 0 && entries <= (undoable[seat] ?? 0);
  const redoable = view.ending || isAlone ? undefined : nextRedo(match.record()?.moves ?? []);
  const send: Commands['send'] = (colour, move) => session.act(move, seatOf(colour));

  const abort = match.abort?.bind(match);
  const redo = match.redo?.bind(match);

  function whyNoUndo(): string {
    if (!view.takebacks) return 'Undo is switched off for this game.';
    return view.ending && isOffTheBoard(view.ending) ? 'This result is final.' : 'There is no move to undo.';
  }

  return {
    send,
    abort: abort && online.firstMoveDue?.(view) !== null ? () => void session.send(abort) : undefined,
    canUndo,
    canRedo: redoable !== undefined,
    play({ from, to, promotion }) {
      const move = { from, to, ...(promotion && { promotion }) };
      const correction = match.info.setup.tutorial ? offScript(view, move) : null;
      if (correction) sayRefused(correction);
      else send(sideToMove(view), { type: 'move', ...move });
    },
    undo: () => (canUndo ? void session.send(() => match.undo(seat, entries)) : sayRefused(whyNoUndo())),
    redo: () =>
      redoable && redo ? void session.send(() => redo(redoable)) : sayRefused('There is no move to redo.'),
  };
}
