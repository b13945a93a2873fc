import { copyFileSync, existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Libsql from 'libsql';
import { InputError, messageOf } from '../../engine/core/errors';
import { sqliteFileOf } from './database-url';
import { knownMigrations } from './migrate';

const WAIT_MS = 5000;

function fileNamedBy(url: string, postgresTool: string): string {
  const file = sqliteFileOf(url);
  if (file === null) throw new InputError(`This command is for SQLite. For Postgres, use ${postgresTool}.`);
  return file;
}

function inDatabase<Value>(file: string, work: (database: Libsql.Database) => Value): Value {
  // Opening a file that is not there would make it.
  if (!existsSync(file)) throw new InputError(`There is no file ${file}.`);
  const database = new Libsql(file, { timeout: WAIT_MS });
  try {
    return work(database);
  } catch (error) {
    throw new InputError(`Cannot use ${file}: ${messageOf(error)}`);
  } finally {
    database.close();
  }
}

function checkBackup(database: Libsql.Database): void {
  const column = (sql: string): unknown[] => database.prepare(sql).pluck().all();
  if (column('PRAGMA integrity_check')[0] !== 'ok') throw new Error('it is damaged.');
  if (!column('SELECT name FROM sqlite_schema').includes('migration'))
    throw new Error('it is not a Pentacade database.');
  const known: unknown[] = knownMigrations('sqlite');
  if (column('SELECT name FROM migration').some((name) => !known.includes(name)))
    throw new Error('it is from a newer Pentacade.');
}

/** Leaving WAL mode needs exclusive access, and merges the write-ahead log into the main file. */
function takeOver(database: Libsql.Database): void {
  try {
    database.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE');
  } catch (error) {
    // Any other fault means that it is damaged, which is what a backup is for.
    if (error instanceof Libsql.SqliteError && error.code === 'SQLITE_BUSY')
      throw new Error('a server is using it. Stop that first.', { cause: error });
  }
}

/** Copies the database as it stands at one moment. A server may be running. */
export function backUp(url: string, backup: string): void {
  const file = fileNamedBy(url, 'pg_dump');
  if (existsSync(backup)) throw new InputError(`${backup} already exists. Choose another name.`);
  mkdirSync(dirname(resolve(backup)), { recursive: true, mode: 0o700 });
  inDatabase(file, (database) => database.prepare('VACUUM INTO ?').run(backup));
}

/** Puts a backup in the database's place. Returns where the database that was there has gone, if there was one. */
export function restore(url: string, backup: string): string | null {
  const file = fileNamedBy(url, 'pg_restore');
  if (resolve(file) === resolve(backup)) throw new InputError('That file is the database itself.');
  inDatabase(backup, checkBackup);
  const aside = existsSync(file) ? `${file}.before-${Date.now()}` : null;
  if (aside) inDatabase(file, takeOver);

  // It is copied first, so that a full disk leaves the database in its place.
  const incoming = `${file}.restoring`;
  mkdirSync(dirname(resolve(file)), { recursive: true, mode: 0o700 });
  copyFileSync(backup, incoming);
  // A leftover write-ahead log would be applied to the restored database.
  for (const part of ['', '-wal', '-shm']) {
    if (existsSync(file + part)) renameSync(file + part, (aside ?? `${file}.stray`) + part);
  }
  renameSync(incoming, file);
  return aside;
}
