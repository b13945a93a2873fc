import { clamp } from 'es-toolkit';
import type { PlayerView } from '../../engine/net/rooms/protocol';
import { toSteadyTime, toSystemTime } from '../steady-time';
import type { Timings } from '../timings';
import type { Member } from './room-data';

/** A report is trusted for this many reporting intervals, after which its server is taken to be gone. */
const ROUNDUPS_TRUSTED = 3;

/** Who is connected to a room through one server. */
export interface Connected {
  readonly members: readonly string[];
  readonly spectators: number;
}

interface Heard extends Connected {
  readonly sequence: number;
  readonly at: number;
}

/** Who a turn-based match is waiting for. */
export interface AwaitedMembers {
  /** The number of the state that is waiting. */
  readonly number: number;
  /** The ids of the people who must act. */
  readonly awaited: readonly string[];
  /** Whether a clock or a turn timer will end the wait by itself. */
  readonly isTimed: boolean;
  /** In a relaxed room, when each member's turn began, in system time. */
  readonly relaxedSince: ReadonlyMap<string, number> | null;
}

function isEmpty({ members, spectators }: Connected): boolean {
  return members.length + spectators === 0;
}

/** Who is in a room, over all servers, and how long the others have been away. */
export class Presence {
  private local: Connected = { members: [], spectators: 0 };
  private readonly remote = new Map<string, Heard>();
  private here = new Set<string>();
  private readonly leftAt = new Map<string, number>();
  /** Nobody counts as away for longer than this server has held the room, so a restart renews all grace. */
  private readonly since = performance.now();
  private wait: (AwaitedMembers & { readonly since: number }) | null = null;

  constructor(
    private readonly serverId: string,
    private readonly timings: Timings,
  ) {}

  get own(): Connected {
    return this.local;
  }

  get spectators(): number {
    return this.everywhere.reduce((total, { spectators }) => total + spectators, 0);
  }

  get hasPlayers(): boolean {
    return this.here.size > 0;
  }

  /** The other servers that have someone in the room. */
  get peers(): string[] {
    return [...this.remote].filter(([, heard]) => !isEmpty(heard)).map(([server]) => server);
  }

  /** The one server that runs the room's bots, deadlines and real-time play. Spectators do not affect the choice. */
  get leader(): string {
    const all = [...this.remote, [this.serverId, this.local] as const];
    const seated = all.filter(([, { members }]) => members.length > 0);
    const servers = seated.length > 0 ? seated : all.filter(([, attendance]) => !isEmpty(attendance));
    return servers.map(([server]) => server).sort()[0] ?? this.serverId;
  }

  setOwn(attendance: Connected): void {
    this.local = attendance;
    this.recount();
  }

  /** Null outside a match, and in real time, where every absence stops play. */
  setWait(wait: AwaitedMembers | null): void {
    const since = this.wait && this.wait.number === wait?.number ? this.wait.since : performance.now();
    this.wait = wait && { ...wait, since };
  }

  /** Reports can overtake one another, so each server numbers its own. */
  receive(server: string, sequence: number, attendance: Connected): void {
    if (sequence < (this.remote.get(server)?.sequence ?? 0)) return;
    this.remote.set(server, { ...attendance, sequence, at: performance.now() });
    this.recount();
  }

  /** Returns whether there were any. */
  forgetSilentServers(): boolean {
    const known = this.remote.size;
    const oldest = performance.now() - ROUNDUPS_TRUSTED * this.timings.roundup;
    for (const [server, { at }] of this.remote) {
      if (at < oldest) this.remote.delete(server);
    }
    if (this.remote.size === known) return false;
    this.recount();
    return true;
  }

  /** Null for a bot, and for someone who is connected. */
  private awaySince({ id, bot, joinedAt }: Member): number | null {
    if (bot !== null || this.here.has(id)) return null;
    return this.leftAt.get(id) ?? clamp(toSteadyTime(joinedAt), this.since, performance.now());
  }

  isAwayFor(member: Member, ms: number): boolean {
    const since = this.awaySince(member);
    return since !== null && performance.now() - since >= ms;
  }

  /** In system time, for clients. */
  graceEndsAt(member: Member): number | null {
    const end = this.graceEnd(member);
    return end === null ? null : toSystemTime(end);
  }

  /** An absence counts only while it holds the game up: a phone may sleep through the others' turns. */
  private graceEnd(member: Member): number | null {
    const { wait, timings } = this;
    const awaySince = this.awaySince(member);
    if (awaySince === null) return null;
    if (!wait || member.hasStandIn) return awaySince + timings.grace;
    if (wait.relaxedSince) return this.relaxedTurnEnd(member.id);
    const holdsUp = wait.awaited.includes(member.id) && !wait.awaited.some((id) => this.here.has(id));
    return holdsUp ? Math.max(awaySince, wait.since) + timings.grace : null;
  }

  of(member: Member): PlayerView['presence'] {
    if (this.awaySince(member) === null) return 'here';
    return performance.now() >= (this.graceEnd(member) ?? Infinity) ? 'gone' : 'away';
  }

  isIdle({ id }: Member): boolean {
    const { wait, timings } = this;
    if (!wait || !this.here.has(id)) return false;
    if (wait.relaxedSince) return performance.now() >= (this.relaxedTurnEnd(id) ?? Infinity);
    if (wait.isTimed) return false;
    return wait.awaited.includes(id) && performance.now() - wait.since >= timings.idle;
  }

  /** Null unless a relaxed match is waiting for this member. */
  private relaxedTurnEnd(id: string): number | null {
    const since = this.wait?.awaited.includes(id) ? this.wait.relaxedSince?.get(id) : undefined;
    return since === undefined ? null : toSteadyTime(since) + this.timings.relaxedTurn;
  }

  private get everywhere(): Connected[] {
    return [this.local, ...this.remote.values()];
  }

  private recount(): void {
    const here = new Set(this.everywhere.flatMap(({ members }) => members));
    for (const id of this.here) {
      if (!here.has(id)) this.leftAt.set(id, performance.now());
    }
    this.here = here;
  }
}
