import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { SqliteConnection } from './sqlite-connection';

test('a write is committed after a read has met a lock', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'arcade.db');
  const other = new Libsql(file);
  const connection = new SqliteConnection(file);
  await connection.execute('CREATE TABLE note (text TEXT)', []);
  await connection.execute('SELECT text FROM note', []);

  other.exec('BEGIN EXCLUSIVE');
  await expect(connection.execute('SELECT text FROM note', [])).rejects.toThrow('locked');
  other.exec('ROLLBACK');
  await connection.execute('INSERT INTO note VALUES (?)', ['kept']);
  other.exec("INSERT INTO note VALUES ('unlocked')");
  expect(other.prepare('SELECT text FROM note').pluck().all()).toEqual(['kept', 'unlocked']);
  await connection.close();
  other.close();
});
