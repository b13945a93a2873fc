import { itemAt } from '../../engine/core/arrays';
import type { Seat } from '../../engine/core/contract';
import { deny } from '../../engine/net/protocol';
import type { Denial } from '../../engine/net/protocol';
import type { Draft } from './draft';
import { playMove } from './matches';
import { isPerson } from './table';

function concede(draft: Draft, seat: Seat, move: unknown): Denial | null {
  return playMove(draft, seat, { number: draft.table.number, move });
}

export function handToBot(draft: Draft, seat: Seat): Denial | null {
  const member = draft.table.members[seat];
  if (!member || draft.around.presence.of(member) !== 'gone') {
    return deny('illegal', 'A bot can take a seat only when its player has been away for a while.');
  }
  return draft.setMember(seat, { hasStandIn: true });
}

/** Gives someone who has come back their seat again. */
export function reclaim(draft: Draft, seat: Seat): null {
  return draft.table.members[seat]?.hasStandIn ? draft.setMember(seat, { hasStandIn: false }) : null;
}

/** Leaving gives up where the rules can say so. Otherwise a bot plays on, so that the others can finish. */
export function walkOut(draft: Draft, seat: Seat): Denial | null {
  const { concession } = draft.around.game.online;
  return concession ? concede(draft, seat, concession) : draft.setMember(seat, { hasStandIn: true });
}

/** The last person at the table wins, once every other has gone. */
export function claimWin(draft: Draft, seat: Seat): Denial | null {
  const { game, presence } = draft.around;
  const { members } = draft.table;
  const others = members.filter((member, other) => other !== seat && isPerson(member));
  if (others.length === 0 || others.some((member) => presence.of(member) !== 'gone')) {
    return deny('illegal', 'The win can be claimed only when everyone else has been away for a while.');
  }
  const { concession } = game.online;
  if (concession && members.length === 2) return concede(draft, 1 - seat, concession);

  const reason = `${itemAt(members, seat).name} wins, as the others left.`;
  draft.set({ status: 'over' });
  return draft.setMatch({ verdict: { reason, shares: members.map((_, other) => Number(other === seat)) } });
}
