import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/server/store/open-database';
import { RoomStore } from '../../src/server/store/room-store';
import { startServer } from '../support/server';
import { onEachDatabase } from './support';

const ROW = {
  code: 'AAAAAA',
  game: 'game',
  version: 1,
  status: 'open',
  listed: true,
  queue: null,
  updatedAt: 1.7e12,
  tail: '[]',
  tailFrom: 0,
  data: '{}',
  state: null,
};

async function open(url) {
  const database = await openDatabase(url, console);
  onTestFinished(() => database.close());
  return database;
}

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pentacade 100% é-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

onEachDatabase((world) => {
  it('commits a group of writes, leaving out whole each one that is out of date', async () => {
    const store = new RoomStore(await open(world.database.url));
    const other = { ...ROW, code: 'BBBBBB' };
    expect([await store.create(ROW), await store.create(other), await store.create(ROW)]).toEqual([
      true,
      true,
      false,
    ]);
    const entries = [JSON.stringify({ text: "\u0000 '); \\ \ud800 é" }), '{}'];
    const change = { state: '{}', tail: JSON.stringify(entries) };
    const writes = [
      store.write({ ...ROW, ...change, version: 2 }),
      store.write({ ...other, ...change, version: 3 }),
    ];
    expect(await Promise.all(writes)).toEqual([true, false]);
    expect(await store.load(other.code)).toEqual({ ...other, entries: [] });
    expect(await world.database.query(`SELECT entry FROM entry WHERE code = '${other.code}'`)).toEqual([]);

    await store.write({ ...ROW, state: '{}', version: 3, tail: '["1","2"]', tailFrom: 1 });
    expect(await store.load(ROW.code)).toMatchObject({
      listed: true,
      updatedAt: 1.7e12,
      entries: [entries[0], '1', '2'],
    });
  });

  it('refuses a database from a newer release', async () => {
    await open(world.database.url);
    await world.database.query(`INSERT INTO migration VALUES ('9999-later.sql')`);
    await expect(openDatabase(world.database.url, console)).rejects.toThrow(
      /newer Pentacade \(9999-later\.sql\)/,
    );
  });
});

it('writes SQLite ahead of a log, and waits for the disk', async () => {
  const database = await open(`file:${join(scratchFolder(), 'new', 'rooms.db')}`);
  const store = new RoomStore(database);
  await store.create(ROW);
  await store.write({ ...ROW, version: 2 });
  const { prisma } = database;
  expect(await prisma.$queryRaw`PRAGMA journal_mode`).toEqual([{ journal_mode: 'wal' }]);
  expect(Number((await prisma.$queryRaw`PRAGMA synchronous`)[0].synchronous)).toBe(2);
});

it('names the fault in a database that it cannot use, and leaves the file alone', async () => {
  const file = join(scratchFolder(), 'letter.txt');
  const letter = 'This is a letter, and no database.\n'.repeat(20);
  writeFileSync(file, letter);
  await expect(openDatabase(file, console)).rejects.toThrow(/Cannot open .*letter\.txt: .*not a database/);
  expect(readFileSync(file, 'utf8')).toBe(letter);
  await expect(openDatabase('mysql://user:secret@db/rooms', console)).rejects.toThrow(/not with mysql:\.$/);
});

it.runIf(process.platform === 'linux')(
  'keeps its database in the user’s data folder by default',
  async () => {
    const folder = scratchFolder();
    const server = await startServer(['--port', '0', '--no-site'], {
      DATABASE_URL: '',
      XDG_DATA_HOME: folder,
    });
    await server.stop();
    expect(existsSync(join(folder, 'pentacade', 'pentacade.db'))).toBe(true);
  },
);
