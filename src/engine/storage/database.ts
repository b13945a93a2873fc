import { noop } from 'es-toolkit';
import { openDB } from 'idb';
import type { DBSchema, IDBPDatabase } from 'idb';
import type { Entry } from '../core/log';
import type { GameRecord } from '../core/record';

/** What a list of saves shows, kept beside each record so that listing needs no game's rules. */
export interface Progress {
  readonly summary: string;
  readonly finished: boolean;
  readonly isAside?: boolean;
}

/** A record without its log, which is stored entry by entry so that a save only appends. */
export interface SaveHead extends Omit<GameRecord, 'moves'> {
  readonly progress: Progress;
  readonly moveCount: number;
}

interface Layout extends DBSchema {
  heads: { key: string; value: SaveHead; indexes: { game: string } };
  moves: { key: [id: string, index: number]; value: Entry<unknown> };
}

export type Database = IDBPDatabase<Layout>;

async function openDatabase(onClosed: () => void): Promise<Database> {
  const database = await openDB<Layout>('pentacade', 1, {
    upgrade(created) {
      created.createObjectStore('heads', { keyPath: 'id' }).createIndex('game', 'game');
      created.createObjectStore('moves');
    },
    // A newer release in another tab cannot migrate until this connection lets go.
    blocking() {
      database.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return database;
}

/** Opens the database on first use, and again after it has been closed. */
export class DatabaseConnection {
  private opening: Promise<Database> | null = null;

  async get(): Promise<Database> {
    const forget = (): void => {
      this.opening = null;
    };
    try {
      this.opening ??= openDatabase(forget);
      return await this.opening;
    } catch (error) {
      forget();
      throw error;
    }
  }

  close(): void {
    this.opening?.then((database) => database.close()).catch(noop);
    this.opening = null;
  }
}

export function movesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}
