import { isRefusal } from '../../engine/core/contract';
import { hashOf } from '../../engine/core/hash';
import { isUndo } from '../../engine/core/log';
import type { Entry } from '../../engine/core/log';
import { deny } from '../../engine/net/protocol';
import type { Denial } from '../../engine/net/protocol';
import { Draft } from './draft';
import type { Played, Surroundings } from './draft';
import { extend, playEntry } from './matches';
import { contentsOf, rowOf } from './rows';
import type { Contents } from './rows';
import type { Services } from './services';
import type { Table } from './table';

const MAX_ATTEMPTS = 8;
/** While runs were relayed this lately, a newer stored version is about to be heard of. */
const LIVE_MS = 500;

export const UNAVAILABLE = deny('unavailable', 'The server cannot save just now. Try again in a moment.');
export const CLOSED = deny('not-found', 'This room has closed.');

/** Decides on a change to a room. It may be called again, if another server wrote first. */
export type Act = (draft: Draft) => Denial | null;

/** What one server tells the others after a commit, so that they need not read the room again. */
export interface Commit {
  readonly code: string;
  readonly version: number;
  readonly table: Table;
  readonly entry: Entry<unknown> | null;
}

/** What the leading server tells the others of real-time play: each run, and each time that it stores them. */
export type Relay = { readonly code: string; readonly number: number } & (
  | { readonly type: 'run'; readonly entry: Entry<unknown> }
  | { readonly type: 'saved'; readonly version: number; readonly hash: string }
);

export interface LedgerHooks {
  /** The room has moved on, here or elsewhere. `played` is set if it is one entry on. */
  readonly onCommitted: (contents: Contents, played: Played | null) => void;
  readonly onWritten: (commit: Commit) => void;
  /** It is given a function, as a server that is alone need not work the news out. */
  readonly onRelayed: (relay: () => Relay) => void;
}

/**
 * This server's copy of a room. It makes changes one at a time, and announces none before it is stored,
 * except for runs of ticks: those are announced at once, and stored at the next milestone.
 */
export class Ledger {
  /** Set while the copy may differ from what is stored, as after a write that failed. */
  private isDoubtful = false;
  /** The first entry of the log that runs have added or lengthened since the last write. */
  private unsavedFrom: number | null = null;
  /** When this server played the oldest of those runs; null if it only heard of them. */
  private unsavedSince: number | null = null;
  private heardRunAt = -Infinity;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly code: string,
    private held: Contents,
    private readonly around: Surroundings,
    private readonly services: Services,
    private readonly hooks: LedgerHooks,
  ) {}

  get version(): number {
    return this.held.version;
  }

  change(act: Act): Promise<Denial | null> {
    return this.inTurn(async () => {
      const { clock } = this.services;
      if (!clock.isRunning) await clock.pulse();
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        if (this.isDoubtful) await this.reload();
        const { table, timeline } = this.held;
        if (table.status === 'closed') return CLOSED;

        this.isDoubtful = true;
        const draft = new Draft(this.around, table, timeline, clock.now());
        const denial = act(draft);
        if (draft.table !== table && !(await this.keep(draft))) continue;
        this.isDoubtful = false;
        return denial;
      }
      return UNAVAILABLE;
    });
  }

  /** Catches up with whatever other servers have written. */
  refresh(): Promise<Denial | null> {
    return this.inTurn(async () => {
      if (performance.now() - this.heardRunAt < LIVE_MS) return null;
      const stored = await this.services.store.versionsOf([this.code]);
      if (this.isDoubtful || stored.get(this.code) !== this.version) await this.reload();
      return this.held.table.status === 'closed' ? CLOSED : null;
    });
  }

  /** Repeats another server's commit. The rules give the same state and events here as there. */
  follow({ version, table, entry }: Commit): Promise<Denial | null> {
    return this.inTurn(async () => {
      if (version <= this.version) return null;
      const { timeline } = this.held;
      const isNext =
        !this.isDoubtful && version === this.version + 1 && table.number === this.held.table.number + 1;
      const step = isNext && timeline && entry ? extend(timeline, entry) : null;
      if (entry && step && !isRefusal(step))
        this.adopt(this.asStored({ version, table, timeline }), { entry, ...step });
      else await this.reload();
      return null;
    });
  }

  /** Repeats the leading server's real-time play. A copy that has missed a run catches up at the next save. */
  followRelay(relay: Relay): Promise<Denial | null> {
    return this.inTurn(async () => {
      const { version, table, timeline } = this.held;
      const isSound = timeline !== null && !this.isDoubtful;
      if (relay.type === 'run') {
        if (!isSound || relay.number !== table.number + 1) return null;
        const draft = new Draft(this.around, table, timeline, this.services.clock.now());
        this.heardRunAt = performance.now();
        if (!playEntry(draft, relay.entry)) this.adoptUnsaved(draft);
      } else if (relay.version > version) {
        const isSame = isSound && relay.number === table.number && relay.hash === hashOf(timeline.state);
        if (isSame) this.held = this.asStored({ ...this.held, version: relay.version });
        else await this.reload();
      }
      return null;
    });
  }

  /** Stores the runs that this server played at least this long ago, though no milestone has come. */
  saveOlderThan(ms: number): void {
    const isDue = (): boolean => this.unsavedSince !== null && performance.now() - this.unsavedSince >= ms;
    if (!isDue()) return;
    void this.inTurn(async () => {
      if (this.isDoubtful || (isDue() && !(await this.save()))) await this.reload();
      return null;
    });
  }

  /** Resolves once all that has been asked so far is done. */
  async settled(): Promise<void> {
    await this.queue;
  }

  private inTurn(work: () => Promise<Denial | null>): Promise<Denial | null> {
    const outcome = this.queue.then(work).catch((error: unknown) => {
      this.services.log.error({ err: error, room: this.code }, 'a change to a room failed');
      return UNAVAILABLE;
    });
    this.queue = outcome;
    return outcome;
  }

  private async keep(draft: Draft): Promise<boolean> {
    const { realTime } = this.around.game.rules;
    const { played, table } = draft;
    const isRun = played && realTime && !isUndo(played.entry) && realTime.ticksOf(played.entry.move) !== null;
    // The end of a match gives its seed away, so that is never announced early.
    if (!isRun || table.status !== 'playing') return this.commit(draft);
    this.unsavedSince ??= performance.now();
    this.hooks.onRelayed(() => ({ type: 'run', code: this.code, number: table.number, entry: played.entry }));
    this.adoptUnsaved(draft);
    return played.events.some((event) => realTime.isMilestone(event)) ? this.save() : true;
  }

  private async save(): Promise<boolean> {
    const { code, held } = this;
    const version = held.version + 1;
    const row = rowOf(code, this.around.game, { ...held, version }, this.unsavedFrom ?? 0);
    if (!(await this.services.store.write(row))) return false;
    this.held = this.asStored({ ...held, version });
    const { number } = held.table;
    this.hooks.onRelayed(() => ({
      type: 'saved',
      code,
      number,
      version,
      hash: hashOf(held.timeline?.state ?? null),
    }));
    return true;
  }

  private adoptUnsaved({ running: { timeline }, table, played }: Draft): void {
    this.unsavedFrom ??= timeline.log.length - 1;
    this.adopt({ version: this.version, table, timeline }, played);
  }

  private asStored(contents: Contents): Contents {
    this.unsavedFrom = null;
    this.unsavedSince = null;
    return contents;
  }

  private async commit({ table, timeline, played }: Draft): Promise<boolean> {
    const { code } = this;
    const contents = { version: this.version + 1, table, timeline };
    // A move either adds an entry or is merged into the last one.
    const tailFrom = this.unsavedFrom ?? (timeline?.log.length ?? 0) - (played ? 1 : 0);
    if (!(await this.services.store.write(rowOf(code, this.around.game, contents, tailFrom)))) return false;
    this.hooks.onWritten({ code, version: contents.version, table, entry: played?.entry ?? null });
    this.adopt(this.asStored(contents), played);
    return true;
  }

  private async reload(): Promise<void> {
    const stored = await this.services.store.load(this.code);
    const contents: Contents = stored
      ? contentsOf(stored, this.around.game)
      : { version: Infinity, table: { ...this.held.table, status: 'closed' }, timeline: null };
    this.isDoubtful = false;
    const isSame = contents.version === this.version && this.unsavedFrom === null;
    if (isSame) this.held = contents;
    else this.adopt(this.asStored(contents), null);
  }

  private adopt(contents: Contents, played: Played | null): void {
    this.held = contents;
    this.hooks.onCommitted(contents, played);
  }
}
