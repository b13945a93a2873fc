import { isRefusal } from '../../engine/core/contract';
import type { Entry } from '../../engine/core/log';
import { deny } from '../../engine/net/protocol';
import type { Denial } from '../../engine/net/protocol';
import { Draft } from './draft';
import type { Played, Surroundings } from './draft';
import { extend } from './matches';
import { contentsOf, rowOf } from './rows';
import type { Contents } from './rows';
import type { Services } from './services';
import type { Table } from './table';

const MAX_ATTEMPTS = 8;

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

export interface LedgerHooks {
  /** The room has a new committed version, made here or elsewhere. `played` is set if it is one entry on. */
  readonly onCommitted: (contents: Contents, played: Played | null) => void;
  readonly onWritten: (commit: Commit) => void;
}

/** This server's copy of a room. It makes changes one at a time, and announces none before it is stored. */
export class Ledger {
  /** Set while the copy may differ from what is stored, as after a write that failed. */
  private isDoubtful = false;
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
        if (draft.table !== table && !(await this.commit(draft))) continue;
        this.isDoubtful = false;
        return denial;
      }
      return UNAVAILABLE;
    });
  }

  /** Catches up with whatever other servers have written. */
  refresh(): Promise<Denial | null> {
    return this.inTurn(async () => {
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
      const isNext = !this.isDoubtful && version === this.version + 1;
      const step = isNext && timeline && entry ? extend(timeline, entry) : null;
      if (entry && step && !isRefusal(step)) this.adopt({ version, table, timeline }, { entry, ...step });
      else await this.reload();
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

  private async commit({ table, timeline, played }: Draft): Promise<boolean> {
    const { code } = this;
    const contents = { version: this.version + 1, table, timeline };
    // A move either adds an entry or is merged into the last one.
    const tailFrom = (timeline?.log.length ?? 0) - (played ? 1 : 0);
    if (!(await this.services.store.write(rowOf(code, this.around.game, contents, tailFrom)))) return false;
    this.hooks.onWritten({ code, version: contents.version, table, entry: played?.entry ?? null });
    this.adopt(contents, played);
    return true;
  }

  private async reload(): Promise<void> {
    const stored = await this.services.store.load(this.code);
    const contents: Contents = stored
      ? contentsOf(stored, this.around.game)
      : { version: Infinity, table: { ...this.held.table, status: 'closed' }, timeline: null };
    this.isDoubtful = false;
    if (contents.version === this.version) this.held = contents;
    else this.adopt(contents, null);
  }

  private adopt(contents: Contents, played: Played | null): void {
    this.held = contents;
    this.hooks.onCommitted(contents, played);
  }
}
