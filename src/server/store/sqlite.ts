import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import type { Database } from './database';
import { PrismaClient } from './generated/sqlite/client';
import { migrate } from './migrate';
import { BUSY_TIMEOUT_MS, SqliteConnection } from './sqlite-connection';

type Client = ReturnType<PrismaLibSql['createClient']>;

/** Sends every statement through our own connection. Transactions, which only migrations use, have libsql's. */
class Adapter extends PrismaLibSql {
  constructor(private readonly file: string) {
    super({ url: pathToFileURL(file).href, timeout: BUSY_TIMEOUT_MS });
  }

  override createClient(config: Parameters<PrismaLibSql['createClient']>[0]): Client {
    const client = super.createClient(config);
    const connection = new SqliteConnection(this.file);
    const closeClient = client.close.bind(client);
    return Object.assign(client, {
      execute: ({ sql, args }: { sql: string; args: unknown[] }) => connection.execute(sql, args),
      close() {
        connection.close();
        closeClient();
      },
    });
  }
}

export async function openSqlite(file: string): Promise<Database> {
  mkdirSync(dirname(resolve(file)), { recursive: true, mode: 0o700 });
  const prisma = new PrismaClient({ adapter: new Adapter(file) });
  const database: Database = { kind: 'sqlite', prisma, peerPool: null, close: () => prisma.$disconnect() };
  try {
    await migrate(database);
    // After the migrations, so that a database which they refuse is left as it was.
    await prisma.$queryRaw`PRAGMA journal_mode = WAL`;
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
