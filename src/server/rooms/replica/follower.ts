import { isRefusal } from '../../../engine/core/contract';
import { hashOf } from '../../../engine/core/hash';
import type { Commit, Relay } from '../cluster/messages';
import { extend, playEntry } from '../match/matches';
import type { Services } from '../services';
import { RoomDraft } from './draft';
import type { RoomContext } from './draft';
import type { RoomCache } from './room-cache';

/** If a run was relayed this recently, the message about the newer stored version is on its way. */
const LIVE_MS = 500;

/** Applies the changes that other servers make to a room, and reads it again when one was missed. */
export class Follower {
  private lastRunAt = -Infinity;

  constructor(
    private readonly code: string,
    private readonly cache: RoomCache,
    private readonly context: RoomContext,
    private readonly services: Services,
  ) {}

  async refresh(): Promise<void> {
    const { code, cache } = this;
    if (performance.now() - this.lastRunAt < LIVE_MS) return;
    const stored = await this.services.store.versionsOf([code]);
    if (cache.isStale || stored.get(code) !== cache.contents.version) await cache.reload();
  }

  /** The rules give the same state and events here as there, so only the entry is sent. */
  async applyCommit({ version, room, entry }: Commit): Promise<void> {
    const { cache } = this;
    const { timeline, ...held } = cache.contents;
    if (version <= held.version) return;
    const isNext = !cache.isStale && version === held.version + 1 && room.number === held.room.number + 1;
    const step = isNext && timeline && entry ? extend(timeline, entry) : null;
    if (entry && step && !isRefusal(step)) cache.applySaved({ version, room, timeline }, { entry, ...step });
    else await cache.reload();
  }

  /** A server that has missed a run catches up at the next save. */
  async applyRelay(relay: Relay): Promise<void> {
    const { cache } = this;
    const { version, room, timeline } = cache.contents;
    const isTrusted = timeline !== null && !cache.isStale;
    if (relay.type === 'run') {
      if (!isTrusted || relay.number !== room.number + 1) return;
      const draft = new RoomDraft(this.context, room, timeline, this.services.clock.now());
      this.lastRunAt = performance.now();
      if (!playEntry(draft, relay.entry)) cache.applyUnsaved(draft);
    } else if (relay.version > version) {
      const isSame = isTrusted && relay.number === room.number && relay.hash === hashOf(timeline.state);
      if (isSame) cache.markSaved(relay.version);
      else await cache.reload();
    }
  }
}
