import { expect, it, onTestFinished, vi } from 'vitest';
import { PlayClock } from '../../src/server/rooms/match/play-clock';
import { openDatabase } from '../../src/server/store/open-database';
import { RoomStore } from '../../src/server/store/room-store';
import { onEachDatabase } from './support';

const HOUR = 3_600_000;

onEachDatabase((world) => {
  it('charges real time through a jump of the system clock and its correction, and no outage after it', async () => {
    const database = await openDatabase(world.database.url, console);
    vi.useFakeTimers({ toFake: ['Date', 'performance'] });
    onTestFinished(() => vi.useRealTimers() && database.close());
    const clock = new PlayClock(new RoomStore(database));
    await clock.pulse();
    const start = clock.now();

    for (const jump of [HOUR, -HOUR, 0, -HOUR]) {
      vi.setSystemTime(Date.now() + jump);
      vi.advanceTimersByTime(1000);
      await clock.pulse();
    }
    expect(clock.now() - start).toBe(4000);

    vi.advanceTimersByTime(60_000);
    const restarted = new PlayClock(new RoomStore(database));
    await restarted.pulse();
    await clock.pulse();
    expect([clock.now() - start, restarted.now() - start]).toEqual([6500, 6500]);
  });
});
