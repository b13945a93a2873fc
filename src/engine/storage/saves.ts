import { noop } from 'es-toolkit';
import * as z from 'zod';
import type { Game, Rules } from '../core/contract';
import { Emitter } from '../core/emitter';
import type { GameRecord } from '../core/record';
import { newId } from '../match/new-record';
import { DatabaseConnection, movesOf } from './database';
import type { Database, Progress, SaveHead } from './database';
import { reportFailedWrite } from './problems';
import { storedValue } from './stored-value';
import { forgetUnwritten, recordToRecover, unwritten } from './unwritten';
import { type WriteMode, writeSave } from './write-save';

/** `conflict` means that someone else has written since, and nothing was changed. */
export type WriteResult = 'stored' | 'conflict' | 'failed';

const DELETIONS_KEPT = 500;
const RETRY_MS = 3000;

/** The saves that were deleted on purpose. One that the browser has only lost must not leave the cloud too. */
export const deletedSaves = storedValue('deleted-saves', z.object({ ids: z.array(z.string()).default([]) }));

/** The saves that came from a file, and so may have been played by someone else. It syncs as progress does. */
export const importedSaves = storedValue(
  'imports:progress',
  z.object({ ids: z.array(z.string()).default([]) }),
);

interface Save {
  readonly head: SaveHead;
  readonly moves: GameRecord['moves'];
}

export function progressOf<G extends Game>(rules: Rules<G>, record: Pick<GameRecord<G>, 'state'>): Progress {
  const { summary, result, isAside } = rules.standing(record.state);
  return { summary, finished: result !== null, ...(isAside && { isAside }) };
}

function joined({ head, moves }: Save): GameRecord {
  const { progress: _progress, moveCount: _moveCount, ...record } = head;
  return { ...record, moves };
}

/** Every game's records. What the browser will not store is held in memory, and tried again. */
export class Saves {
  readonly changes = new Emitter<void>();
  /** The saves that an `Autosave` has open. It retries those itself, as it must know each new revision. */
  readonly inPlay = new Set<string>();
  private readonly unstored = new Map<string, Save>();
  private isRetryPlanned = false;
  private recovery: Promise<void> | null = null;
  private readonly connection = new DatabaseConnection();

  /** The saves of a game, or of all games, the latest first. */
  async list(game?: string): Promise<SaveHead[]> {
    const stored = await this.read((database) => database.getAllFromIndex('heads', 'game', game));
    const heads = new Map(stored?.map((head) => [head.id, head]));
    for (const { head } of this.unstored.values()) {
      if (head.game === (game ?? head.game)) heads.set(head.id, head);
    }
    return [...heads.values()].sort((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt));
  }

  /** The record as it is stored, unchecked: pass it to `readRecord`, or export it as it is. */
  async load(id: string): Promise<unknown> {
    const save = await this.find(id);
    return save && joined(save);
  }

  /** A save as it travels to another device. */
  async pack(id: string): Promise<{ record: GameRecord; progress: Progress } | undefined> {
    const save = await this.find(id);
    return save && { record: joined(save), progress: save.head.progress };
  }

  isUnstored(id: string): boolean {
    return this.unstored.has(id);
  }

  async revisionOf(id: string): Promise<number | undefined> {
    const head = await this.read((database) => database.get('heads', id));
    return head?.revision;
  }

  /**
   * Stores a record as the revision after `record.revision`, unless the stored one has moved on.
   * The log must extend the stored one, whose last entry alone may have changed.
   */
  write(record: GameRecord, progress: Progress): Promise<WriteResult> {
    return this.store(record, progress, 'append');
  }

  /** The same, for a log that has nothing to do with the stored one. */
  replace(record: GameRecord, progress: Progress): Promise<WriteResult> {
    return this.store(record, progress, 'replace');
  }

  private async store(record: GameRecord, progress: Progress, mode: WriteMode): Promise<WriteResult> {
    const { moves, ...rest } = record;
    const head: SaveHead = { ...rest, progress, moveCount: moves.length };
    // The write that failed may have been a replacement, to which nothing can be appended.
    const safeMode = this.unstored.has(record.id) ? 'replace' : mode;
    try {
      const result = await this.commit({ head, moves }, safeMode).catch(() => {
        // Browsers drop the connection of a page in the background, and a new one then works.
        this.connection.close();
        return this.commit({ head, moves }, safeMode);
      });
      this.unstored.delete(record.id);
      return result;
    } catch (error) {
      this.unstored.set(record.id, { head, moves });
      reportFailedWrite(error);
      this.retryLater();
      return 'failed';
    } finally {
      this.changes.emit();
    }
  }

  private retryLater(): void {
    if (!this.isRetryPlanned) setTimeout(() => void this.retry(), RETRY_MS);
    this.isRetryPlanned = true;
  }

  private async retry(): Promise<void> {
    for (const [id, save] of this.unstored) {
      if (this.inPlay.has(id)) continue;
      const { progress } = save.head;
      const result = await this.write(joined(save), progress);
      if (result === 'conflict') await this.write({ ...joined(save), id: newId(), revision: 0 }, progress);
      if (result === 'failed') break;
    }
    this.isRetryPlanned = false;
    if (this.unstored.size > 0) this.retryLater();
  }

  async rename(id: string, title: string): Promise<void> {
    const save = await this.find(id);
    if (save) await this.write({ ...joined(save), title }, save.head.progress);
  }

  async remove(id: string): Promise<void> {
    deletedSaves.update(({ ids }) => ({ ids: [...ids, id].slice(-DELETIONS_KEPT) }));
    this.unstored.delete(id);
    try {
      const transaction = (await this.connection.get()).transaction(['heads', 'moves'], 'readwrite');
      await Promise.all([
        transaction.objectStore('heads').delete(id),
        transaction.objectStore('moves').delete(movesOf(id)),
        transaction.done,
      ]);
    } catch (error) {
      reportFailedWrite(error);
    }
    this.changes.emit();
  }

  private async find(id: string): Promise<Save | undefined> {
    const held = this.unstored.get(id);
    if (held) return held;
    return this.read(async (database) => {
      const transaction = database.transaction(['heads', 'moves']);
      const [head, moves] = await Promise.all([
        transaction.objectStore('heads').get(id),
        transaction.objectStore('moves').getAll(movesOf(id)),
        transaction.done,
      ]);
      return head && { head, moves };
    });
  }

  private async commit({ head, moves }: Save, mode: WriteMode): Promise<WriteResult> {
    return writeSave(await this.connection.get(), { head, lastMoves: moves }, mode);
  }

  /** Stores the moves that earlier pages had no time for. */
  private async recover(database: Database): Promise<void> {
    for (const [id, save] of Object.entries(unwritten.getState().byId)) {
      const stored = await database.get('heads', id);
      const isDeleted = !stored && deletedSaves.getState().ids.includes(id);
      const record = isDeleted ? null : recordToRecover(save, stored, newId());
      if (!record || (await this.write(record, save.progress)) === 'stored') forgetUnwritten(id);
    }
  }

  /** Storage that refuses to open reads as empty; the player is told when a write fails. */
  private async read<Value>(query: (database: Database) => Promise<Value>): Promise<Value | undefined> {
    try {
      const database = await this.connection.get();
      await (this.recovery ??= this.recover(database).catch(noop));
      return await query(database);
    } catch {
      return undefined;
    }
  }
}

export const saves = new Saves();

export function isImported(id: string): boolean {
  return importedSaves.getState().ids.includes(id);
}
