import { itemAt } from '../../engine/core/arrays';
import type { Seat } from '../../engine/core/contract';
import { deny } from '../../engine/net/protocol';
import type { Denial, TakeBack } from '../../engine/net/protocol';
import type { Draft } from './draft';
import { playEntry, STALE, startMatch } from './matches';
import { botFor, isPerson } from './table';

/** Carries out a take-back once every person has agreed. Bots always do. */
function settle(draft: Draft, { seat, count, agreed }: TakeBack): Denial | null {
  const { online } = draft.around.game;
  const isAgreed = draft.table.members.every(
    (member, other) => agreed.includes(other) || botFor(member, online),
  );
  if (isAgreed) return playEntry(draft, { seat, undo: count });
  return draft.setMatch({ takeBack: { seat, count, agreed: [...agreed] } });
}

export function offerTakeBack(draft: Draft, seat: Seat, number: number, count: number): Denial | null {
  const { match, timeline } = draft.running;
  if (number !== draft.table.number) return STALE;
  if (count > timeline.undoable(seat)) return deny('illegal', 'That cannot be taken back.');
  if (match.takeBack) return deny('illegal', 'A take-back is already waiting for an answer.');
  if (match.declinedAt === number) return deny('illegal', 'That take-back was turned down.');
  return settle(draft, { seat, count, agreed: [seat] });
}

/** A no from the seat that asked withdraws the offer. */
export function answerTakeBack(draft: Draft, seat: Seat, number: number, accept: boolean): Denial | null {
  const { takeBack } = draft.running.match;
  if (!takeBack || number !== draft.table.number) return deny('stale', 'That offer has lapsed.');
  if (!accept) return draft.setMatch({ takeBack: null, declinedAt: number });
  if (takeBack.agreed.includes(seat)) return deny('illegal', 'It is for the others to answer.');
  return settle(draft, { ...takeBack, agreed: [...takeBack.agreed, seat] });
}

/** A rematch starts once all who are still here have asked for it, with every seat moved on by one. */
export function askRematch(draft: Draft, seat: Seat): Denial | null {
  const { game, presence, timings } = draft.around;
  if (draft.table.status !== 'over') return deny('illegal', 'The game is not over.');
  draft.setMember(seat, { wantsRematch: true });

  const staying = draft.table.members.filter((member) => !presence.isAwayFor(member, timings.blip));
  const isWanted = staying.filter(isPerson).every(({ wantsRematch }) => wantsRematch);
  if (!isWanted || staying.length < game.online.minSeats) return null;
  return startMatch(draft, [...staying.slice(1), itemAt(staying, 0)]);
}
