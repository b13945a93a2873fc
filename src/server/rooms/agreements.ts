import { itemAt } from '../../engine/core/arrays';
import type { Seat } from '../../engine/core/contract';
import { deny } from '../../engine/net/protocol';
import type { Denial, TakeBack } from '../../engine/net/protocol';
import type { Draft, Surroundings } from './draft';
import { playEntry, STALE, startMatch } from './matches';
import { botFor, isPerson } from './table';
import type { Member, Table } from './table';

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

/** Who would play a rematch, once all who are still here have asked for one. Otherwise null. */
export function rematchPlayers(table: Table, { game, presence, timings }: Surroundings): Member[] | null {
  if (table.status !== 'over') return null;
  const staying = table.members.filter(
    (member) => !member.hasLeft && !presence.isAwayFor(member, timings.blip),
  );
  const people = staying.filter(isPerson);
  const isWanted = people.length > 0 && people.every(({ wantsRematch }) => wantsRematch);
  return isWanted && staying.length >= game.online.minSeats ? staying : null;
}

/** Every seat moves on by one. */
export function startAgreedRematch(draft: Draft): null {
  const players = rematchPlayers(draft.table, draft.around);
  return players && startMatch(draft, [...players.slice(1), itemAt(players, 0)]);
}

export function askRematch(draft: Draft, seat: Seat): Denial | null {
  if (draft.table.status !== 'over') return deny('illegal', 'The game is not over.');
  draft.setMember(seat, { wantsRematch: true, hasLeft: false });
  return startAgreedRematch(draft);
}
