import { expect, it, onTestFinished, vi } from 'vitest';
import { dailySeed } from '../../src/engine/career/contest';
import { addDays, dayOf } from '../../src/engine/career/days';
import { stacks } from '../../src/games/stacks/headless';
import { verify } from '../../src/server/tasks';
import { contestRecord } from '../support/contest';
import { newDevice } from './devices';
import { onEachDatabase } from './support';

async function finishDaily(device, period, change = {}) {
  const record = { ...contestRecord(stacks, dailySeed(period)), id: period, ...change };
  await device.saves.write(record, { summary: '', finished: true });
  const played = { match: period, game: 'stacks', at: 1 };
  device.profile.update(({ attempts, results }) => ({
    attempts: [...attempts, { ...played, period }],
    results: [...results, { ...played, mode: '', summary: '', score: 1, share: null, tally: {} }],
  }));
}

onEachDatabase(
  (world) => {
    it('sends a score again after a passing fault, and only a verdict on the record is final', async () => {
      const check = vi.fn(async (game, record) => verify({ game, record }));
      check.mockResolvedValueOnce({ kind: 'unavailable', refused: 'A worker died.' });
      const device = await newDevice(await world.start({ ranking: { games: [stacks], verify: check } }));
      const [today, yesterday, future] = [0, -1, 3].map((days) => addDays(dayOf(), days));
      await finishDaily(device, today);
      await finishDaily(device, yesterday, { moves: [] });
      await finishDaily(device, future);

      await device.sendEntries(world.url);
      expect(device.account.getState().sent).toEqual({ [yesterday]: expect.stringContaining('damaged') });

      const later = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 6000);
      onTestFinished(() => later.mockRestore());
      await device.sendEntries(world.url);
      expect([today, yesterday].map(device.isRankedMatch)).toEqual([true, false]);
      expect(device.unsentAttempts()).toMatchObject([{ period: future }]);
    });
  },
  ['sqlite'],
);
