import { expose } from 'comlink';
import { hashOf } from '../core/hash';
import { DatabaseConnection } from './database';
import type { SaveHead } from './database';
import { writeSave } from './write-save';
import type { SaveChange } from './write-save';

const connection = new DatabaseConnection();

const api = {
  async connect(): Promise<void> {
    await connection.get();
  },

  async append(head: Omit<SaveHead, 'hash'>, lastMoves: SaveChange['lastMoves']): Promise<boolean> {
    const change = { head: { ...head, hash: hashOf(head.state) }, lastMoves };
    return (await writeSave(await connection.get(), change, 'append')) === 'stored';
  },
};

export type SaveWorkerApi = typeof api;

expose(api);
