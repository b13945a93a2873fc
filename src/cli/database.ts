import { Option } from 'commander';
import type { Database } from '../server/store/database';

export interface DatabaseOptions {
  readonly databaseUrl?: string;
}

export function databaseOption(): Option {
  const about = 'postgres://… or file:… (default: SQLite in your data folder)';
  return new Option('--database-url <url>', about).env('DATABASE_URL');
}

/** Opens the server's database for one command. It may run while servers are using it. */
export async function withDatabase<Value>(
  { databaseUrl = '' }: DatabaseOptions,
  work: (database: Database) => Promise<Value>,
): Promise<Value> {
  const { openDatabase } = await import('../server/store/open-database');
  const database = await openDatabase(databaseUrl, console);
  return work(database).finally(() => database.close());
}
