import type { Game, Viewer } from '../../engine/core/contract';
import { isUndo } from '../../engine/core/log';
import { viewEvents } from '../../engine/core/match';
import type { Snapshot } from '../../engine/core/match';
import { isRealTime } from '../../engine/core/real-time';
import type { MatchUpdate, Pushes, Sync } from '../../engine/net/protocol';
import type { Played, Surroundings } from './draft';
import { playedUpdate } from './live/updates';
import { patchBetween } from './patch';
import type { PlayClock } from './play-clock';
import type { Attendance } from './presence';
import { roomView, snapshotFor, timingOf } from './views';
import type { Moment } from './views';

/** One connection to a room. */
export interface Guest {
  /** The member whose token it showed. */
  readonly memberId: string | null;
  send<Name extends keyof Pushes>(name: Name, payload: Pushes[Name]): void;
}

/** The guests of a room on this server. It tells each what they may know of what has been committed. */
export class Audience {
  private readonly guests = new Set<Guest>();
  /** What each viewer was last told of the match, from which the next patch starts. */
  private snapshots = new Map<Viewer, Snapshot<Game> | null>();
  private toldRoom = '';

  constructor(
    private readonly code: string,
    private readonly around: Surroundings,
    private readonly clock: PlayClock,
    private shown: Moment,
  ) {}

  get moment(): Moment {
    return this.shown;
  }

  get size(): number {
    return this.guests.size;
  }

  get attendance(): Attendance {
    const seated = [...this.guests].flatMap((guest) => this.playerIdOf(guest) ?? []);
    return { members: [...new Set(seated)], spectators: this.guests.size - seated.length };
  }

  add(guest: Guest): void {
    this.guests.add(guest);
  }

  remove(guest: Guest): void {
    this.guests.delete(guest);
  }

  /** Null for a spectator, which includes someone who has been removed. */
  playerIdOf(guest: Guest): string | null {
    return this.viewerOf(guest) === 'spectator' ? null : guest.memberId;
  }

  tellAll<Name extends keyof Pushes>(name: Name, payload: Pushes[Name]): void {
    for (const guest of this.guests) guest.send(name, payload);
  }

  syncFor(guest: Guest): Sync {
    const { table } = this.shown;
    const snapshot = this.snapshotFor(this.viewerOf(guest));
    const news = {
      room: roomView(this.code, table, this.around),
      now: Date.now(),
      you: this.playerIdOf(guest),
    };
    if (!snapshot || !table.match) return { ...news, match: null };
    const { id, rulesVersion, setup } = table.match;
    const timing = timingOf(this.shown, this.around, this.clock.now());
    return { ...news, match: { id, rulesVersion, setup, number: table.number, snapshot, ...timing } };
  }

  syncAll(): void {
    for (const guest of this.guests) guest.send('sync', this.syncFor(guest));
  }

  /** Tells everyone of the room's players and offers, if those have changed. `except` is about to be synced. */
  showRoom(except?: Guest): void {
    if (this.guests.size === 0) return;
    const room = roomView(this.code, this.shown.table, this.around);
    const text = JSON.stringify(room);
    if (text === this.toldRoom) return;
    this.toldRoom = text;
    for (const guest of this.guests) {
      if (guest !== except) guest.send('room', { room, now: Date.now() });
    }
  }

  /** Moves on to a later moment: by a patch if it is one entry on, and otherwise by a whole sync. */
  show(moment: Moment, played: Played | null): void {
    const earlier = this.snapshots;
    const before = this.shown;
    this.shown = moment;
    this.snapshots = new Map();
    if (!played) return this.syncAll();

    // First, so that the seed is known by the time that the last move shows.
    this.showRoom();
    if (this.relay(before, played)) return;
    const updates = new Map<Viewer, MatchUpdate | null>();
    for (const guest of this.guests) {
      const viewer = this.viewerOf(guest);
      const update = updates.get(viewer) ?? this.updateFor(viewer, earlier.get(viewer), played);
      updates.set(viewer, update);
      if (update) guest.send('update', update);
      else guest.send('sync', this.syncFor(guest));
    }
  }

  /** Tells of a real-time move by the move alone. Returns false if it is no such move. */
  private relay(before: Moment, { entry, events }: Played): boolean {
    const { rules } = this.around.game;
    const { table, match } = this.shown;
    if (!isRealTime(rules) || isUndo(entry) || !before.match || !match) return false;
    const passage = { number: table.number, before: before.match.state, after: match.state, entry, events };
    const update = this.guests.size > 0 && playedUpdate(rules, passage);
    if (update) this.tellAll('played', update);
    else this.syncAll();
    return true;
  }

  private viewerOf({ memberId }: Guest): Viewer {
    const seat = this.shown.table.members.findIndex(({ id }) => id === memberId);
    return seat < 0 ? 'spectator' : seat;
  }

  private snapshotFor(viewer: Viewer): Snapshot<Game> | null {
    const snapshot = this.snapshots.get(viewer) ?? snapshotFor(this.shown, this.around.game, viewer);
    this.snapshots.set(viewer, snapshot);
    return snapshot;
  }

  private updateFor(
    viewer: Viewer,
    before: Snapshot<Game> | null | undefined,
    { entry, events }: Played,
  ): MatchUpdate | null {
    const { game } = this.around;
    const after = this.snapshotFor(viewer);
    if (!before || !after) return null;
    return {
      number: this.shown.table.number,
      seat: entry.seat,
      cause: isUndo(entry) ? 'undo' : 'move',
      patch: patchBetween(before, after),
      events: viewEvents(game.rules, events, viewer),
      ...timingOf(this.shown, this.around, this.clock.now()),
    };
  }
}
