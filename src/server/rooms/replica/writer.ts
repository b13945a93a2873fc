import { hashOf } from '../../../engine/core/hash';
import { isUndo } from '../../../engine/core/log';
import type { Peers } from '../cluster/peers';
import type { RoomContext, RoomDraft } from './draft';
import type { RoomCache } from './room-cache';

/**
 * Stores this server's changes to a room, and sends them to the other servers. Nothing is announced before it is
 * stored, except runs of ticks: those are announced at once, and stored at the next milestone.
 */
export class Writer {
  constructor(
    private readonly code: string,
    private readonly cache: RoomCache,
    private readonly context: RoomContext,
    private readonly peers: Peers,
  ) {}

  private get hasPeers(): boolean {
    return this.context.presence.peers.length > 0;
  }

  /** Resolves to false if another server wrote first. */
  async write(draft: RoomDraft): Promise<boolean> {
    const { code, cache } = this;
    const { realTime } = this.context.game.rules;
    const { played, room } = draft;
    const isRun = played && realTime && !isUndo(played.entry) && realTime.ticksOf(played.entry.move) !== null;
    // The end of a match gives its seed away, so that is never announced early.
    if (!isRun || room.status !== 'playing') return this.commit(draft);
    cache.unsavedSince ??= performance.now();
    if (this.hasPeers) this.peers.send({ type: 'run', code, number: room.number, entry: played.entry });
    cache.applyUnsaved(draft);
    return played.events.some((event) => realTime.isMilestone(event)) ? this.saveRuns() : true;
  }

  async saveRuns(): Promise<boolean> {
    const { code, cache } = this;
    const { room, timeline } = cache.contents;
    const version = cache.contents.version + 1;
    if (!(await cache.write({ version, room, timeline }, 0))) return false;
    cache.markSaved(version);
    if (this.hasPeers) {
      const hash = hashOf(timeline?.state ?? null);
      this.peers.send({ type: 'saved', code, number: room.number, version, hash });
    }
    return true;
  }

  private async commit({ room, timeline, played }: RoomDraft): Promise<boolean> {
    const { code, cache } = this;
    const version = cache.contents.version + 1;
    // A move either adds an entry or is merged into the last one.
    if (!(await cache.write({ version, room, timeline }, played ? 1 : 0))) return false;
    if (this.hasPeers) this.peers.send({ type: 'commit', code, version, room, entry: played?.entry ?? null });
    cache.applySaved({ version, room, timeline }, played);
    return true;
  }
}
