import { viewEvents } from '../../engine/core/contract';
import type { Game, Viewer } from '../../engine/core/contract';
import { isUndo } from '../../engine/core/log';
import { isRealTime } from '../../engine/core/real-time';
import type { Snapshot } from '../../engine/match/match';
import type { MatchUpdate, Pushes, Sync } from '../../engine/net/rooms/protocol';
import type { PlayClock } from './match/play-clock';
import { patchBetween } from './patch';
import type { Connected } from './presence';
import { playedUpdate } from './real-time/updates';
import type { Played, RoomContext } from './replica/draft';
import { roomView, snapshotFor, timingOf } from './views';
import type { RoomSnapshot } from './views';

/** One connection to a room. */
export interface RoomClient {
  /** The member whose token it showed. */
  readonly memberId: string | null;
  send<Name extends keyof Pushes>(name: Name, payload: Pushes[Name]): void;
}

/** A room's clients on this server. It sends each its own view of what has been committed. */
export class Broadcaster {
  private readonly clients = new Set<RoomClient>();
  /** What each viewer was last told of the match, from which the next patch starts. */
  private snapshots = new Map<Viewer, Snapshot<Game> | null>();
  private toldRoom = '';

  constructor(
    private readonly code: string,
    private readonly context: RoomContext,
    private readonly clock: PlayClock,
    private shown: RoomSnapshot,
  ) {}

  get moment(): RoomSnapshot {
    return this.shown;
  }

  get size(): number {
    return this.clients.size;
  }

  get attendance(): Connected {
    const seated = [...this.clients].flatMap((client) => this.playerIdOf(client) ?? []);
    return { members: [...new Set(seated)], spectators: this.clients.size - seated.length };
  }

  add(client: RoomClient): void {
    this.clients.add(client);
  }

  remove(client: RoomClient): void {
    this.clients.delete(client);
  }

  /** Null for a spectator, which includes someone who has been removed. */
  playerIdOf(client: RoomClient): string | null {
    return this.viewerOf(client) === 'spectator' ? null : client.memberId;
  }

  sendAll<Name extends keyof Pushes>(name: Name, payload: Pushes[Name]): void {
    for (const client of this.clients) client.send(name, payload);
  }

  syncFor(client: RoomClient): Sync {
    const { room } = this.shown;
    const snapshot = this.snapshotFor(this.viewerOf(client));
    const message = {
      room: roomView(this.code, room, this.context),
      now: Date.now(),
      you: this.playerIdOf(client),
    };
    if (!snapshot || !room.match) return { ...message, match: null };
    const { id, rulesVersion, setup } = room.match;
    const timing = timingOf(this.shown, this.context, this.clock.now());
    return { ...message, match: { id, rulesVersion, setup, number: room.number, snapshot, ...timing } };
  }

  syncAll(): void {
    for (const client of this.clients) client.send('sync', this.syncFor(client));
  }

  /** Tells everyone of the room's players and offers, if those have changed. `except` is about to be synced. */
  showRoom(except?: RoomClient): void {
    if (this.clients.size === 0) return;
    const room = roomView(this.code, this.shown.room, this.context);
    const text = JSON.stringify(room);
    if (text === this.toldRoom) return;
    this.toldRoom = text;
    for (const client of this.clients) {
      if (client !== except) client.send('room', { room, now: Date.now() });
    }
  }

  /** Sends a newer snapshot: as a patch if it is one entry on, and otherwise as a whole sync. */
  show(moment: RoomSnapshot, played: Played | null): void {
    const earlier = this.snapshots;
    const before = this.shown;
    this.shown = moment;
    this.snapshots = new Map();
    if (!played) return this.syncAll();

    // First, so that the seed is known by the time that the last move shows.
    this.showRoom();
    if (this.relay(before, played)) return;
    const updates = new Map<Viewer, MatchUpdate | null>();
    for (const client of this.clients) {
      const viewer = this.viewerOf(client);
      const update = updates.get(viewer) ?? this.updateFor(viewer, earlier.get(viewer), played);
      updates.set(viewer, update);
      if (update) client.send('update', update);
      else client.send('sync', this.syncFor(client));
    }
  }

  /** Sends a real-time move as the move alone, without a view. Returns false for any other move. */
  private relay(before: RoomSnapshot, { entry, events }: Played): boolean {
    const { rules } = this.context.game;
    const { room, match } = this.shown;
    if (!isRealTime(rules) || isUndo(entry) || !before.match || !match) return false;
    const passage = { number: room.number, before: before.match.state, after: match.state, entry, events };
    const update = this.clients.size > 0 && playedUpdate(rules, passage);
    if (update) this.sendAll('played', update);
    else this.syncAll();
    return true;
  }

  private viewerOf({ memberId }: RoomClient): Viewer {
    const seat = this.shown.room.members.findIndex(({ id }) => id === memberId);
    return seat < 0 ? 'spectator' : seat;
  }

  private snapshotFor(viewer: Viewer): Snapshot<Game> | null {
    const snapshot = this.snapshots.get(viewer) ?? this.newSnapshotFor(viewer);
    this.snapshots.set(viewer, snapshot);
    return snapshot;
  }

  /** Viewers differ only in their views, so the rest is worked out once. */
  private newSnapshotFor(viewer: Viewer): Snapshot<Game> | null {
    const { shown, context } = this;
    const [other] = this.snapshots.values();
    if (!other || !shown.match) return snapshotFor(shown, context.game, viewer);
    return { ...other, viewer, view: context.game.rules.view(shown.match.state, viewer) };
  }

  private updateFor(
    viewer: Viewer,
    before: Snapshot<Game> | null | undefined,
    { entry, events }: Played,
  ): MatchUpdate | null {
    const { game } = this.context;
    const after = this.snapshotFor(viewer);
    if (!before || !after) return null;
    return {
      number: this.shown.room.number,
      seat: entry.seat,
      cause: isUndo(entry) ? 'undo' : 'move',
      patch: patchBetween(before, after),
      events: viewEvents(game.rules, events, viewer),
      ...timingOf(this.shown, this.context, this.clock.now()),
    };
  }
}
