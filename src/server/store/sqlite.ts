import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import type { Database } from './database';
import { PrismaClient } from './generated/sqlite/client';
import { migrate } from './migrate';

/** Short, because libsql waits on the thread that serves every room. */
const BUSY_TIMEOUT_MS = 100;
const SYNCHRONOUS = 'PRAGMA synchronous = FULL';

type Client = ReturnType<PrismaLibSql['createClient']>;

/**
 * libsql leaves a statement that met a lock unfinished, and later writes on its connection then report
 * success without being committed. So a connection is never used again after a failure.
 */
class CarefulLibSql extends PrismaLibSql {
  override createClient(config: Parameters<PrismaLibSql['createClient']>[0]): Client {
    const client = super.createClient(config);
    const execute = client.execute.bind(client);
    let isSpoilt = false;
    client.execute = async (statement: Parameters<typeof execute>[0] | { sql: string }) => {
      try {
        if (isSpoilt) {
          client.reconnect();
          await execute(SYNCHRONOUS);
          isSpoilt = false;
        }
        return await execute(statement);
      } catch (error) {
        isSpoilt = true;
        throw error;
      }
    };
    return client;
  }
}

export async function openSqlite(file: string): Promise<Database> {
  mkdirSync(dirname(resolve(file)), { recursive: true, mode: 0o700 });
  const adapter = new CarefulLibSql({ url: pathToFileURL(file).href, timeout: BUSY_TIMEOUT_MS });
  const prisma = new PrismaClient({ adapter });
  const database: Database = { kind: 'sqlite', prisma, peerPool: null, close: () => prisma.$disconnect() };
  try {
    await migrate(database);
    // After the migrations, because libsql leaves its connection behind with each transaction.
    await prisma.$queryRaw`PRAGMA journal_mode = WAL`;
    await prisma.$queryRawUnsafe(SYNCHRONOUS);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
