import { itemAt } from '../../../engine/core/arrays';
import type { Seat } from '../../../engine/core/contract';
import { deny } from '../../../engine/net/rooms/protocol';
import type { Denial } from '../../../engine/net/rooms/protocol';
import type { RoomDraft } from '../replica/draft';
import { firstMoveDue, isPerson } from '../room-data';
import { playMove } from './matches';

function concede(draft: RoomDraft, seat: Seat, move: unknown): Denial | null {
  return playMove(draft, seat, { number: draft.room.number, move });
}

function giveVerdict(draft: RoomDraft, reason: string, shares: number[] | null): null {
  draft.set({ status: 'over' });
  return draft.setMatch({ verdict: { reason, shares }, takeBack: null });
}

function lateSeat({ context, running }: RoomDraft): Seat | null {
  return firstMoveDue(context.game, running.timeline.state);
}

function nameOf(draft: RoomDraft, seat: Seat): string {
  return itemAt(draft.room.members, seat).name;
}

export function abort(draft: RoomDraft, seat: Seat): Denial | null {
  if (lateSeat(draft) === null) return deny('illegal', 'The game has begun, so it cannot be aborted.');
  return giveVerdict(draft, `${nameOf(draft, seat)} aborted the game. It has no result.`, null);
}

/** Ends a match, with no result, whose first moves were never made. */
export function abortUnstarted(draft: RoomDraft): null {
  const late = lateSeat(draft);
  if (late === null) return null;
  return giveVerdict(draft, `${nameOf(draft, late)} made no first move, so the game was aborted.`, null);
}

export function handToBot(draft: RoomDraft, seat: Seat): Denial | null {
  const { presence } = draft.context;
  const member = draft.room.members[seat];
  if (!member || (presence.of(member) !== 'gone' && !presence.isIdle(member))) {
    return deny('illegal', 'A bot can take a seat only when its player has been away for a while.');
  }
  return draft.setMember(seat, { hasStandIn: true });
}

/** Gives someone who has come back their seat again. */
export function reclaim(draft: RoomDraft, seat: Seat): null {
  return draft.room.members[seat]?.hasStandIn ? draft.setMember(seat, { hasStandIn: false }) : null;
}

/** Leaving gives up where the rules can say so. Otherwise a bot plays on, so that the others can finish. */
export function leaveMatch(draft: RoomDraft, seat: Seat): Denial | null {
  if (lateSeat(draft) !== null) return abort(draft, seat);
  const { concession } = draft.context.game.online;
  return concession ? concede(draft, seat, concession) : draft.setMember(seat, { hasStandIn: true });
}

/** The last person in the room wins, once every other has gone. */
export function claimWin(draft: RoomDraft, seat: Seat): Denial | null {
  const { game, presence } = draft.context;
  const { members } = draft.room;
  const others = members.filter((member, other) => other !== seat && isPerson(member));
  if (others.length === 0 || others.some((member) => presence.of(member) !== 'gone')) {
    return deny('illegal', 'The win can be claimed only when everyone else has been away for a while.');
  }
  if (lateSeat(draft) !== null) return abortUnstarted(draft);
  const move = game.online.abandonment ?? game.online.concession;
  if (move && members.length === 2) return concede(draft, 1 - seat, move);

  const shares = members.map((_, other) => Number(other === seat));
  return giveVerdict(draft, `${nameOf(draft, seat)} wins, as the others left.`, shares);
}
