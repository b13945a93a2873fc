import { itemAt } from '../../../engine/core/arrays';
import type { Seat } from '../../../engine/core/contract';
import { deny } from '../../../engine/net/rooms/protocol';
import type { Denial, TakeBack } from '../../../engine/net/rooms/protocol';
import type { RoomContext, RoomDraft } from '../replica/draft';
import { botFor, isPerson } from '../room-data';
import type { Member, RoomData } from '../room-data';
import { playEntry, STALE, startMatch } from './matches';

/** Carries out a take-back once every person has agreed. Bots always do. */
function settle(draft: RoomDraft, { seat, count, agreed }: TakeBack): Denial | null {
  const { online } = draft.context.game;
  const isAgreed = draft.room.members.every(
    (member, other) => agreed.includes(other) || botFor(member, online),
  );
  if (isAgreed) return playEntry(draft, { seat, undo: count });
  return draft.setMatch({ takeBack: { seat, count, agreed: [...agreed] } });
}

export function offerTakeBack(draft: RoomDraft, seat: Seat, number: number, count: number): Denial | null {
  const { match, timeline } = draft.running;
  if (number !== draft.room.number) return STALE;
  if (count > timeline.undoable(seat)) return deny('illegal', 'That cannot be taken back.');
  if (match.takeBack) return deny('illegal', 'A take-back is already waiting for an answer.');
  if (match.declinedAt === number) return deny('illegal', 'That take-back was turned down.');
  return settle(draft, { seat, count, agreed: [seat] });
}

/** A no from the seat that asked withdraws the offer. */
export function answerTakeBack(draft: RoomDraft, seat: Seat, number: number, accept: boolean): Denial | null {
  const { takeBack } = draft.running.match;
  if (!takeBack || number !== draft.room.number) return deny('stale', 'That offer has lapsed.');
  if (!accept) return draft.setMatch({ takeBack: null, declinedAt: number });
  if (takeBack.agreed.includes(seat)) return deny('illegal', 'It is for the others to answer.');
  return settle(draft, { ...takeBack, agreed: [...takeBack.agreed, seat] });
}

/** Who would play a rematch, once all who are still here have asked for one. Otherwise null. */
export function rematchPlayers(room: RoomData, { game, presence, timings }: RoomContext): Member[] | null {
  if (room.status !== 'over') return null;
  const staying = room.members.filter(
    (member) => !member.hasLeft && !presence.isAwayFor(member, timings.blip),
  );
  const people = staying.filter(isPerson);
  const isWanted = people.length > 0 && people.every(({ wantsRematch }) => wantsRematch);
  return isWanted && staying.length >= game.online.minSeats ? staying : null;
}

/** Every seat moves on by one. */
export function startAgreedRematch(draft: RoomDraft): null {
  const players = rematchPlayers(draft.room, draft.context);
  return players && startMatch(draft, [...players.slice(1), itemAt(players, 0)]);
}

export function askRematch(draft: RoomDraft, seat: Seat): Denial | null {
  if (draft.room.status !== 'over') return deny('illegal', 'The game is not over.');
  draft.setMember(seat, { wantsRematch: true, hasLeft: false });
  return startAgreedRematch(draft);
}
