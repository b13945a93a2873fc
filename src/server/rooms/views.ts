import { itemAt } from '../../engine/core/arrays';
import type { Game, Viewer } from '../../engine/core/contract';
import { snapshotOf } from '../../engine/core/match';
import type { Snapshot } from '../../engine/core/match';
import type { Timeline } from '../../engine/core/timeline';
import type { PlayerView, RoomSummary, RoomView, Timing } from '../../engine/net/protocol';
import type { Surroundings } from './draft';
import { botsOfferedAt, hostOf } from './lobby';
import type { Wait } from './presence';
import { botFor, capacityOf, firstMoveDue } from './table';
import type { Member, OnlineGame, Table } from './table';

/** A room as it was committed. All that clients are told is made from one of these, in this file. */
export interface Moment {
  readonly table: Table;
  readonly match: { readonly state: unknown; readonly undoable: readonly number[] } | null;
}

export function momentOf(table: Table, timeline: Timeline<Game> | null): Moment {
  if (!timeline) return { table, match: null };
  const undoable = table.members.map((_, seat) => (table.status === 'playing' ? timeline.undoable(seat) : 0));
  return { table, match: { state: timeline.state, undoable } };
}

function playerView(member: Member, { presence }: Surroundings): PlayerView {
  const { id, name, bot, profile, role, hasStandIn, wantsRematch } = member;
  return {
    id,
    name,
    bot,
    profile,
    role,
    presence: presence.of(member),
    graceEndsAt: presence.graceEndsAt(member),
    isIdle: presence.isIdle(member),
    hasStandIn,
    wantsRematch,
  };
}

export function roomView(code: string, table: Table, around: Surroundings): RoomView {
  const { rules, online } = around.game;
  const { isPublic, options, match } = table;
  const status = table.status === 'closed' ? 'over' : table.status;
  return {
    code,
    game: rules.id,
    status,
    isPublic,
    options,
    title: online.describe(options),
    maxPlayers: capacityOf(table, online),
    players: table.members.map((member) => playerView(member, around)),
    host: hostOf(table, around)?.id ?? null,
    spectators: around.presence.spectators,
    removed: table.removed.length,
    botsOfferedAt: botsOfferedAt(table, around),
    takeBack: match?.takeBack ?? null,
    verdict: match?.verdict ?? null,
    seed: match && status === 'over' ? match.seed : null,
  };
}

export function snapshotFor(
  { table, match }: Moment,
  game: OnlineGame,
  viewer: Viewer,
): Snapshot<Game> | null {
  if (!match || !table.match) return null;
  const { verdict, length } = table.match;
  const snapshot = snapshotOf(game.rules, match.state, {
    viewer,
    undoable: match.undoable,
    position: length,
  });
  if (!verdict) return snapshot;
  return {
    ...snapshot,
    waitingOn: [],
    standing: { ...snapshot.standing, result: { ...verdict, isCutShort: true } },
  };
}

export function roomSummary(code: string, moment: Moment, around: Surroundings): RoomSummary {
  const snapshot = snapshotFor(moment, around.game, 'spectator');
  return {
    ...roomView(code, moment.table, around),
    progress: snapshot?.standing.summary ?? null,
    waitingOn: snapshot?.waitingOn ?? [],
  };
}

/** For each seat under the turn timer of a public room, when it runs out on the play clock. */
export function turnEnds({ table, match }: Moment, { rules, online }: OnlineGame): (number | null)[] | null {
  const { turnMs } = online;
  if (!turnMs || !table.isPublic || !table.match || !match || table.status !== 'playing') return null;
  const awaited = rules.waitingOn(match.state);
  return table.match.turns.map(({ since }, seat) => {
    const member = table.members[seat];
    return member && awaited.includes(seat) && !botFor(member, online) ? since + turnMs : null;
  });
}

/** While a public room waits for a first move, when it is aborted, on the play clock. */
export function abortsAt({ table, match }: Moment, { game, timings }: Surroundings): number | null {
  if (!table.isPublic || !table.match || !match || table.status !== 'playing') return null;
  const seat = firstMoveDue(game, match.state);
  return seat === null ? null : itemAt(table.match.turns, seat).since + timings.firstMove;
}

export function waitOf({ table, match }: Moment, { rules, online }: OnlineGame): Wait | null {
  if (!match || table.status !== 'playing' || rules.realTime) return null;
  const members = rules.waitingOn(match.state).map((seat) => itemAt(table.members, seat));
  const awaited = members.filter((member) => !botFor(member, online)).map(({ id }) => id);
  return { number: table.number, awaited, isTimed: !online.turnMs || table.isPublic };
}

export function timingOf(moment: Moment, around: Surroundings, now: number): Timing {
  const ends = turnEnds(moment, around.game);
  const abortTime = abortsAt(moment, around);
  return {
    elapsed: Math.max(0, now - (moment.table.match?.lastEntryAt ?? now)),
    ...(ends && { turnLeft: ends.map((end) => (end === null ? null : end - now)) }),
    ...(abortTime !== null && { abortLeft: abortTime - now }),
  };
}
