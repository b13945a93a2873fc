import type { PlayerView } from '../../engine/net/protocol';
import type { Timings } from '../timings';
import type { Member } from './table';

/** A report is trusted for this many round-ups, after which its server is taken to be gone. */
const ROUNDUPS_TRUSTED = 3;

/** Who is connected to a room through one server. */
export interface Attendance {
  readonly members: readonly string[];
  readonly spectators: number;
}

interface Heard extends Attendance {
  readonly sequence: number;
  readonly at: number;
}

function isEmpty({ members, spectators }: Attendance): boolean {
  return members.length + spectators === 0;
}

/** Who is in a room, over all servers, and how long the others have been away. */
export class Presence {
  private local: Attendance = { members: [], spectators: 0 };
  private readonly remote = new Map<string, Heard>();
  private here = new Set<string>();
  private readonly leftAt = new Map<string, number>();
  /** Nobody counts as away for longer than this server has held the room, so a restart renews all grace. */
  private readonly since = Date.now();

  constructor(
    private readonly serverId: string,
    private readonly timings: Timings,
  ) {}

  get own(): Attendance {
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

  /** The one server that sees to the room's bots, deadlines and real-time play. Spectators do not move it. */
  get leader(): string {
    const all = [...this.remote, [this.serverId, this.local] as const];
    const seated = all.filter(([, { members }]) => members.length > 0);
    const servers = seated.length > 0 ? seated : all.filter(([, attendance]) => !isEmpty(attendance));
    return servers.map(([server]) => server).sort()[0] ?? this.serverId;
  }

  setOwn(attendance: Attendance): void {
    this.local = attendance;
    this.recount();
  }

  /** Reports can overtake one another, so each server numbers its own. */
  hear(server: string, sequence: number, attendance: Attendance): void {
    if (sequence < (this.remote.get(server)?.sequence ?? 0)) return;
    this.remote.set(server, { ...attendance, sequence, at: Date.now() });
    this.recount();
  }

  forgetSilentServers(): void {
    const oldest = Date.now() - ROUNDUPS_TRUSTED * this.timings.roundup;
    for (const [server, { at }] of this.remote) {
      if (at < oldest) this.remote.delete(server);
    }
    this.recount();
  }

  /** Null for a bot, and for someone who is connected. */
  awaySince({ id, bot, joinedAt }: Member): number | null {
    if (bot !== null || this.here.has(id)) return null;
    return this.leftAt.get(id) ?? Math.max(this.since, joinedAt);
  }

  isAwayFor(member: Member, ms: number): boolean {
    const since = this.awaySince(member);
    return since !== null && Date.now() - since >= ms;
  }

  of(member: Member): PlayerView['presence'] {
    if (this.awaySince(member) === null) return 'here';
    return this.isAwayFor(member, this.timings.grace) ? 'gone' : 'away';
  }

  private get everywhere(): Attendance[] {
    return [this.local, ...this.remote.values()];
  }

  private recount(): void {
    const here = new Set(this.everywhere.flatMap(({ members }) => members));
    for (const id of this.here) {
      if (!here.has(id)) this.leftAt.set(id, Date.now());
    }
    this.here = here;
  }
}
