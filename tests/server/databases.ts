import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import pg from 'pg';

/** Set by scripts/with-postgres.mjs, to the throwaway server that it has started. */
const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

export const HAS_POSTGRES = Boolean(POSTGRES_URL);
export const DATABASE_KINDS = HAS_POSTGRES ? ['sqlite', 'postgres'] : ['sqlite'];

async function queryPostgres(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

function createSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
  const file = join(folder, 'rooms.db');
  let other = null;
  const connection = () => (other ??= new Libsql(file, { timeout: 5000 }));
  return {
    url: `file:${file}`,
    file,
    async query(sql) {
      const statement = connection().prepare(sql);
      return /^select/i.test(sql) ? statement.all() : statement.run();
    },
    // Another program that holds the write lock is how SQLite goes down.
    cut: () => connection().exec('BEGIN EXCLUSIVE'),
    restore: () => connection().exec('ROLLBACK'),
    async drop() {
      other?.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Reached through a relay, so that one test can take it down without disturbing the others. */
async function createPostgres() {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await queryPostgres(POSTGRES_URL, `CREATE DATABASE ${name}`);
  const direct = Object.assign(new URL(POSTGRES_URL), { pathname: name });
  const sockets = new Set();
  let isCut = false;
  const relay = createServer({ noDelay: true }, (near) => {
    if (isCut) return near.destroy();
    const far = connect({ port: Number(direct.port), host: direct.hostname, noDelay: true });
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on('error', () => undefined);
      socket.on('close', () => sockets.delete(socket) && [near, far].forEach((end) => end.destroy()));
    }
    return near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: Object.assign(new URL(direct), { port: relay.address().port }).href,
    query: (sql) => queryPostgres(direct.href, sql),
    cut,
    restore: () => (isCut = false),
    async drop() {
      cut();
      relay.close();
      await queryPostgres(POSTGRES_URL, `DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}

/** A new, empty database: `{ url, query, cut, restore, drop }`. */
export async function createDatabase(kind) {
  return kind === 'postgres' ? createPostgres() : createSqlite();
}
