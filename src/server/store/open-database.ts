import { InputError, messageOf } from '../../engine/core/errors';
import type { Database, WarningLog } from './database';
import { sqliteFileOf } from './database-url';

/** Prisma's messages quote the failed call over several lines, and end with the cause. */
function causeOf(error: unknown): string {
  return messageOf(error).trim().split('\n').at(-1) ?? '';
}

/** Opens and migrates the database that a URL names: by default, SQLite in the user's data folder. */
export async function openDatabase(url: string, log: WarningLog): Promise<Database> {
  const file = sqliteFileOf(url);
  try {
    if (file === null) return await (await import('./postgres')).openPostgres(url.trim(), log);
    return await (await import('./sqlite')).openSqlite(file);
  } catch (error) {
    // A Postgres URL is never repeated, as it may hold a password.
    throw new InputError(`Cannot open ${file ?? 'the Postgres database'}: ${causeOf(error)}`);
  }
}
