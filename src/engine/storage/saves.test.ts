import 'fake-indexeddb/auto';
import { delay } from 'es-toolkit';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { turnClock } from '../../../tests/games/turn-clock';
import { twoBoards } from '../../../tests/games/two-boards';
import { recordFor, startTimeline } from '../../../tests/support/records';
import { recordText, replay, withHash } from '../core/record';
import { readRecord } from '../core/record-reader';
import { LocalMatch } from '../match/local-match';
import { Autosave } from './autosave';
import { DatabaseConnection } from './database';
import { importSave } from './import-save';
import { storageProblems } from './problems';
import { Saves } from './saves';
import { unwritten } from './unwritten';
import { writeSave } from './write-save';

const ID = 'test-record';
let problems = [];
let tabs = [];
storageProblems.on((problem) => problems.push(problem));

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  problems = [];
  tabs = [];
});

afterEach(async () => {
  await Promise.all(tabs.map(({ autosave }) => autosave.close()));
  vi.restoreAllMocks();
});

async function openTab({ rules }, options = {}) {
  const saves = new Saves();
  const record = readRecord(rules, (await saves.load(ID)) ?? recordFor(startTimeline(rules)));
  const match = new LocalMatch(rules, record, {});
  match.setPaused(true);
  const autosave = new Autosave(record, { saves, rules, match, onFork: vi.fn(), ...options });
  async function play(seat, move) {
    await match.submit(seat, move);
    await autosave.flush();
  }
  tabs.push({ saves, match, autosave, play });
  return tabs.at(-1);
}

const stored = (id = ID) => new Saves().load(id);

describe('autosave', () => {
  it('appends to the log instead of writing it again', async () => {
    const tab = await openTab(turnClock);
    for (let turn = 0; turn < 10; turn++) await tab.play(turn % 2, { add: 1 });
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    await tab.play(0, { add: 2 });
    expect(put).toHaveBeenCalledTimes(3);
    expect(replay(turnClock.rules, await stored()).state.total).toBe(12);
  });

  it('saves real-time play at its milestones, with the last run as it has grown', async () => {
    const tab = await openTab(twoBoards, { isMilestone: () => true });
    const write = vi.spyOn(tab.saves, 'write');
    for (let frame = 0; frame < 19; frame++) await tab.match.submit(0, { ticks: 1, changes: [] });
    expect(write).not.toHaveBeenCalled();
    await tab.match.submit(0, { ticks: 1, changes: [] });
    await vi.waitFor(() => expect(write).toHaveBeenCalledOnce(), { timeout: 500 });
    await tab.play(0, { ticks: 5, changes: [] });
    expect((await stored()).moves.map(({ move }) => move.ticks)).toEqual([25]);
  });

  it('refuses the end of a log whose start the browser has lost', async () => {
    const tab = await openTab(turnClock);
    for (let turn = 0; turn < 4; turn++) await tab.play(turn % 2, { add: 1 });
    const [head] = await tab.saves.list();
    const lastMoves = (await stored()).moves.slice(-1);
    await tab.saves.remove(ID);
    const writing = writeSave(await new DatabaseConnection().get(), { head, lastMoves }, 'append');
    await expect(writing).rejects.toThrow('stops short');
    expect(await stored()).toBeUndefined();
  });

  describe('when the page closes before a write has finished', () => {
    /** A tab with one stored move and two more, whose worker never answers. `lands` stores the second. */
    async function closedTab({ lands }) {
      const first = await openTab(turnClock);
      await first.play(0, { add: 1 });
      const append = vi.fn(async (record, progress) => {
        if (lands) await new Saves().write(withHash(record), progress);
        return new Promise(() => {});
      });
      const { match, autosave } = await openTab(turnClock, { background: { append, stop() {} } });
      tabs.pop();
      await match.submit(1, { add: 2 });
      await expect.poll(async () => (await stored()).state.total).toBe(lands ? 3 : 1);
      void autosave.flush();
      await match.submit(0, { add: 3 });
      return { first, autosave };
    }
    const totals = async () =>
      (await new Saves().list()).map(({ state }) => state.total).sort((a, b) => a - b);

    it.each([true, false])('stores every move, whether that write landed (%s) or not', async (lands) => {
      (await closedTab({ lands })).autosave.keepBeforeUnload();
      expect(await totals()).toEqual([6]);
      expect(replay(turnClock.rules, await stored()).state.total).toBe(6);
      expect(unwritten.getState().byId).toEqual({});
    });

    it('keeps both games if another tab has played on', async () => {
      const { first, autosave } = await closedTab({ lands: false });
      autosave.keepBeforeUnload();
      await delay(2);
      await first.play(1, { add: 1 });
      expect(await totals()).toEqual([2, 6]);
    });
  });

  it('keeps both games when two tabs play the same save', async () => {
    const [first, second] = [await openTab(turnClock), await openTab(turnClock)];
    await first.play(0, { add: 1 });
    expect(await second.autosave.isBehind()).toBe(true);
    await second.play(0, { add: 3 });
    await first.play(1, { add: 1 });
    expect(problems).toEqual(['forked']);
    expect(replay(turnClock.rules, await stored()).state.total).toBe(2);
    expect(replay(turnClock.rules, await stored(second.autosave.id)).state.total).toBe(3);
  });

  it('plays on when storage is full, keeps the last good save, and catches up later', async () => {
    const tab = await openTab(turnClock);
    await tab.play(0, { add: 1 });
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await tab.play(1, { add: 2 });
    await tab.play(0, { add: 2 });
    expect(new Set(problems)).toEqual(new Set(['full']));
    expect((await stored()).state.total).toBe(1);
    expect((await tab.saves.load(ID)).state.total).toBe(5);

    put.mockRestore();
    await tab.play(1, { add: 1 });
    expect(replay(turnClock.rules, await stored()).state.total).toBe(6);
  });

  it.each(['open', 'closed'])(
    'stores the last move of a game that is %s once storage works again',
    async (when) => {
      const tab = await openTab(turnClock);
      await tab.play(0, { add: 1 });
      const failing = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
        throw new DOMException('Lost', 'UnknownError');
      });
      await tab.play(1, { add: 2 });
      if (when === 'closed') await tab.autosave.close();
      expect((await stored()).state.total).toBe(1);
      failing.mockRestore();
      await expect.poll(async () => (await stored()).state.total, { timeout: 20_000 }).toBe(3);
      expect(await tab.saves.list()).toHaveLength(1);
    },
  );

  it('holds games in memory when storage is refused', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const tab = await openTab(turnClock);
    await tab.play(0, { add: 2 });
    expect(problems).toEqual(['refused']);
    expect(await tab.saves.list('turn-clock')).toMatchObject([{ progress: { summary: 'At 2' } }]);
  });
});

describe('import', () => {
  const fileOf = (record) => new Blob([recordText(record)]);

  it('recognises a save that is already here, and never replaces one that has moved on', async () => {
    const tab = await openTab(turnClock);
    await tab.play(0, { add: 1 });
    const exported = fileOf(tab.match.record());
    expect(await importSave(tab.saves, turnClock.rules, exported)).toBe(ID);

    await tab.play(1, { add: 1 });
    const copy = await importSave(tab.saves, turnClock.rules, exported);
    expect([(await stored()).state.total, (await stored(copy)).state.total]).toEqual([2, 1]);
  });

  it('refuses a file that is too large', async () => {
    const file = new Blob([new Uint8Array(20_000_001)]);
    await expect(importSave(new Saves(), turnClock.rules, file)).rejects.toThrow('the limit is 20 MB');
  });

  it('stores nothing from a file whose moves were changed', async () => {
    const tab = await openTab(turnClock);
    await tab.play(0, { add: 1 });
    const forged = fileOf({ ...tab.match.record(), id: 'other', moves: [] });
    await expect(importSave(tab.saves, turnClock.rules, forged)).rejects.toThrow('damaged');
    expect(await tab.saves.list('turn-clock')).toHaveLength(1);
  });
});

it('renames a save without touching its moves, and deletes it whole', async () => {
  const tab = await openTab(turnClock);
  await tab.play(0, { add: 1 });
  await tab.saves.rename(ID, 'Sunday');
  expect(await stored()).toMatchObject({ title: 'Sunday', moves: [{ seat: 0 }] });
  await tab.saves.remove(ID);
  await tab.saves.write(recordFor(startTimeline(turnClock.rules)), { summary: '', finished: false });
  expect((await stored()).moves).toEqual([]);
});
