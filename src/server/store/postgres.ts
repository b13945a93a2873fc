import { setTimeout as delay } from 'node:timers/promises';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Database, Warner } from './database';
import { PrismaClient } from './generated/postgres/client';
import { migrate } from './migrate';

/** A database that has stopped answering must lead to a refusal, and not to an endless wait. */
const TIMEOUT_MS = 4000;

function createPool(url: string, max: number, log: Warner): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    max,
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
  });
  // Unheard, the error of a broken connection would end the process.
  pool.on('error', (error) => log.warn({ err: error }, 'a database connection broke'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

/** Socket.IO's adapter never gives back a listening connection that broke, which would drain the pool. */
function reclaimBrokenConnections(pool: pg.Pool): void {
  const lent = new Set<pg.PoolClient>();
  pool.on('acquire', (client) => lent.add(client));
  pool.on('release', (_error, client) => lent.delete(client));
  pool.on('connect', (client) => client.on('end', () => lent.has(client) && client.release(true)));
}

export async function openPostgres(url: string, log: Warner): Promise<Database> {
  const pool = createPool(url, 6, log);
  const peerPool = createPool(url, 3, log);
  reclaimBrokenConnections(peerPool);
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool) }) as unknown as Database['prisma'];

  async function close(): Promise<void> {
    await prisma.$disconnect();
    await pool.end();
    // An adapter that was in the middle of reconnecting keeps its connection, and the pool would wait for it.
    await Promise.race([peerPool.end(), delay(TIMEOUT_MS, undefined, { ref: false })]);
  }

  const database: Database = { kind: 'postgres', prisma, peerPool, close };
  try {
    await migrate(database);
    return database;
  } catch (error) {
    await close();
    throw error;
  }
}
