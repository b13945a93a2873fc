import pLimit from 'p-limit';
import { deny } from '../../../engine/net/rooms/protocol';
import type { Denial } from '../../../engine/net/rooms/protocol';
import type { Commit, Relay } from '../cluster/messages';
import type { Services } from '../services';
import { RoomDraft } from './draft';
import type { RoomContext } from './draft';
import { Follower } from './follower';
import { RoomCache } from './room-cache';
import type { OnChange } from './room-cache';
import type { RoomContents } from './rows';
import { Writer } from './writer';

const MAX_ATTEMPTS = 8;

export const UNAVAILABLE = deny('unavailable', 'The server cannot save just now. Try again in a moment.');
export const CLOSED = deny('not-found', 'This room has closed.');

/** Decides on a change to a room. It may be called again, if another server wrote first. */
export type RoomChange = (draft: RoomDraft) => Denial | null;

/** This server's copy of a room. It takes changes one at a time, whether they start here or on another server. */
export class RoomReplica {
  private readonly cache: RoomCache;
  private readonly writer: Writer;
  private readonly follower: Follower;
  private readonly queue = pLimit(1);

  constructor(
    private readonly code: string,
    contents: RoomContents,
    private readonly context: RoomContext,
    private readonly services: Services,
    onChange: OnChange,
  ) {
    this.cache = new RoomCache(code, contents, context.game, services.store, onChange);
    this.writer = new Writer(code, this.cache, context, services.peers);
    this.follower = new Follower(code, this.cache, context, services);
  }

  get version(): number {
    return this.cache.contents.version;
  }

  change(decide: RoomChange): Promise<Denial | null> {
    const { cache } = this;
    const { clock } = this.services;
    return this.enqueue(async () => {
      if (!clock.isRunning) await clock.pulse();
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        if (cache.isStale) await cache.reload();
        const { room, timeline } = cache.contents;
        if (room.status === 'closed') return CLOSED;

        // The timeline is changed in place, so it is wrong until the write has succeeded.
        cache.isStale = true;
        const draft = new RoomDraft(this.context, room, timeline, clock.now());
        const denial = decide(draft);
        if (draft.room !== room && !(await this.writer.write(draft))) continue;
        cache.isStale = false;
        return denial;
      }
      return UNAVAILABLE;
    });
  }

  /** Catches up with whatever other servers have written. */
  refresh(): Promise<Denial | null> {
    return this.enqueue(async () => {
      await this.follower.refresh();
      return this.cache.contents.room.status === 'closed' ? CLOSED : null;
    });
  }

  follow(commit: Commit): void {
    void this.enqueue(() => this.follower.applyCommit(commit));
  }

  followRelay(relay: Relay): void {
    void this.enqueue(() => this.follower.applyRelay(relay));
  }

  /** Stores the runs that this server played at least this long ago, though no milestone has come. */
  saveOlderThan(ms: number): void {
    const { cache } = this;
    const isDue = (): boolean => cache.unsavedSince !== null && performance.now() - cache.unsavedSince >= ms;
    if (!isDue()) return;
    void this.enqueue(async () => {
      if (cache.isStale || (isDue() && !(await this.writer.saveRuns()))) await cache.reload();
    });
  }

  /** Resolves once all that has been asked so far is done. */
  async settled(): Promise<void> {
    await this.queue(() => null);
  }

  private enqueue<Outcome>(work: () => Promise<Outcome>): Promise<Outcome | Denial> {
    return this.queue(work).catch((error: unknown) => {
      this.services.log.error({ err: error, room: this.code }, 'a change to a room failed');
      return UNAVAILABLE;
    });
  }
}
