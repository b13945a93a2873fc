import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { InputError, messageOf } from '../../engine/core/errors';
import type { Database, Warner } from './database';

const POSTGRES_URL = /^postgres(ql)?:\/\//i;
const OTHER_SCHEME = /^([a-z][a-z\d+.-]+):/i;

/** Null for Postgres. */
export function sqliteFileOf(address: string): string | null {
  const url = address.trim();
  if (POSTGRES_URL.test(url)) return null;
  if (url === '') return join(envPaths('pentacade', { suffix: '' }).data, 'pentacade.db');
  if (url.startsWith('file://')) return fileURLToPath(url);
  const path = url.replace(/^(file|sqlite):/i, '');
  const scheme = OTHER_SCHEME.exec(path)?.[1];
  if (!scheme) return path;
  throw new InputError(`A database URL must start with postgres:// or file:, and not with ${scheme}:.`);
}

/** Prisma's messages quote the failed call over several lines, and end with the cause. */
function causeOf(error: unknown): string {
  return messageOf(error).trim().split('\n').at(-1) ?? '';
}

/** Opens and migrates the database that a URL names: by default, SQLite in the user's data folder. */
export async function openDatabase(url: string, log: Warner): Promise<Database> {
  const file = sqliteFileOf(url);
  try {
    if (file === null) return await (await import('./postgres')).openPostgres(url.trim(), log);
    return await (await import('./sqlite')).openSqlite(file);
  } catch (error) {
    // A Postgres URL is never repeated, as it may hold a password.
    throw new InputError(`Cannot open ${file ?? 'the Postgres database'}: ${causeOf(error)}`);
  }
}
