import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, it, vi } from 'vitest';
import { readProfileFile } from '../src/engine/career/profile-file';
import { readRecord } from '../src/engine/core/record-reader';
import { Saves } from '../src/engine/storage/saves';
import { unwritten } from '../src/engine/storage/unwritten';
import { importedNear } from '../src/games/royal-showdown/puzzles/imported';
import { listFiles, loadFile } from '../src/games/royal-showdown/ui/library/stored-files';
import { rulebook } from '../src/games/rulebook';

const schemas = vi.hoisted(() => new Map());

vi.mock('../src/engine/storage/stored-value', async (importOriginal) => {
  const original = await importOriginal();
  function storedValue(name, schema) {
    schemas.set(name, schema);
    return original.storedValue(name, schema);
  }
  return { ...original, storedValue };
});

// Some values are declared beside the screens that use them.
vi.stubGlobal('location', new URL('http://localhost/'));
const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
  /(?<!\.test)\.tsx?$/.test(file),
);
for (const file of sources) {
  if (readFileSync(`src/${file}`, 'utf8').includes('storedValue('))
    await import(/* @vite-ignore */ `../src/${file}`);
}

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));

function expectWhole(stored, values) {
  for (const [key, value] of Object.entries(stored)) {
    expect({ [key]: schemas.get(key)?.parse(values[key]) }).toMatchObject({ [key]: value });
  }
}

it('has a fixture of every stored value', () => {
  const names = ['profile-v2.json', 'browser-v2.json'].flatMap((name) => Object.keys(fixture(name).values));
  expect(new Set(names)).toEqual(new Set(schemas.keys()));
});

it('opens the values of a browser that has played online', () => {
  const { values } = fixture('browser-v2.json');
  expectWhole(values, values);
});

it('stores the game that a closing page left unwritten', async () => {
  const left = fixture('browser-v2.json').values['unwritten-saves'];
  const [{ record }] = Object.values(left.byId);
  unwritten.update(left);
  expect(await new Saves().load(record.id)).toEqual({ ...record, revision: record.revision + 1 });
});

it('opens a browser’s imported chess files and puzzles', async () => {
  const { databases } = fixture('browser-v2.json');
  for (const { name, version, stores } of databases) {
    const upgrade = (database) => {
      for (const { name: storeName, keyPath, records } of stores) {
        const store = database.createObjectStore(storeName, { keyPath });
        for (const { value, key } of records) void store.put(value, key);
      }
    };
    (await openDB(name, version, { upgrade })).close();
  }
  const [head] = await listFiles();
  expect(head).toMatchObject({ name: 'club.pgn', games: 2 });
  expect((await loadFile(head.id)).text).toContain('[White "Zoë"]');
  const puzzles = await importedNear(1200, 1, 'madeUp', () => true);
  expect(puzzles).toMatchObject([{ rating: 1200, fen: 'q4k2/6pp/8/3N4/8/8/PP4PP/6K1 b - - 0 30' }]);
});

it.each(['profile-v1.json', 'profile-v2.json'])('opens every value and save of %s whole', (name) => {
  const text = readFileSync(`tests/fixtures/${name}`, 'utf8');
  const stored = JSON.parse(text);
  const { values, saves } = readProfileFile(text);
  expectWhole(stored.values, values);
  const opened = saves.map(({ record }) =>
    readRecord(rulebook.find(({ rules }) => rules.id === record.game).rules, record),
  );
  expect(opened).toEqual(stored.saves.map(({ record }) => record));
});
