import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, vi } from 'vitest';
import { turnClock } from '../games/turn-clock';
import { recordFor, startTimeline } from '../support/records';

afterEach(() => vi.unstubAllGlobals());

function fakeStorage() {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.create(methods);
  return storage;
}

/** A browser of its own: its storage, and its own copy of each module. `use()` makes it the current one. */
export async function newDevice({ url }) {
  const [localStorage, indexedDB] = [fakeStorage(), new IDBFactory()];
  vi.resetModules();
  const device = {
    localStorage,
    use() {
      vi.stubGlobal('localStorage', localStorage).stubGlobal('indexedDB', indexedDB);
      return device;
    },
    sync: () => device.use().syncCloud(url),
    /** Stores the save `id` as a count of these steps. */
    async play(id, steps, { finished = false, ...label } = {}) {
      const timeline = startTimeline(turnClock.rules);
      steps.forEach((add, turn) => timeline.play(turn % 2, { add }));
      const revision = (await device.use().saves.revisionOf(id)) ?? 0;
      await device.saves.replace(recordFor(timeline, { id, revision, ...label }), { summary: '', finished });
    },
    async games() {
      const packed = await Promise.all(
        (await device.use().saves.list()).map(({ id }) => device.saves.pack(id)),
      );
      return packed
        .map(({ record }) => record.moves.map(({ move }) => move.add).join(''))
        .sort((a, b) => a.localeCompare(b));
    },
  };
  device.use();
  const modules = [
    'career/cloud/cloud',
    'career/account',
    'career/entries',
    'career/profile',
    'career/profile-file',
    'career/telemetry',
    'storage/saves',
    'storage/stored-value',
  ];
  for (const name of modules)
    Object.assign(device, await import(/* @vite-ignore */ `../../src/engine/${name}.ts`));
  return device;
}

export async function linkedPair(server) {
  const phone = await newDevice(server);
  await phone.play('shared', [1, 1]);
  await phone.sync();
  const desk = await newDevice(server);
  desk.adoptKey(phone.account.getState().key, 'Ada');
  await desk.sync();
  return [phone, desk];
}

export async function settle(...devices) {
  for (const device of [...devices, ...devices]) await device.sync();
}
