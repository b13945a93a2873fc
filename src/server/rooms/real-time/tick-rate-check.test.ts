import { describe, expect, it } from 'vitest';
import { TickRateCheck } from './tick-rate-check';

const realTime = {
  ticksPerSecond: 60,
  clockOf: (view, seat) => view.clocks[seat],
  isPaused: (view) => view.isPaused,
};

/** Plays runs of 4 ticks for a minute, and returns the first fault. `waitFor` gives the time before each run. */
function firstFault({ waitFor, runsATurn = Infinity, firstWaitMs = 2500 }) {
  const keeper = new TickRateCheck(realTime);
  const viewAt = (run) => ({
    clocks: [0, 1].map((seat) => (seat === Math.floor(run / runsATurn) % 2 ? run * 4 : null)),
  });
  keeper.note(viewAt(0), [0, 1], null, 0);
  let now = firstWaitMs;
  for (let run = 0; run < 900; run++) {
    const seat = viewAt(run).clocks.findIndex((clock) => clock !== null);
    now += waitFor(run);
    const fault = keeper.faultOf(seat, 4, now);
    if (fault) return fault;
    keeper.note(viewAt(run + 1), [0, 1], { seat, ticks: 4 }, now);
  }
  return null;
}

const RUN_MS = 1000 / 15;

describe('a clock', () => {
  it.each([
    ['keeps time', { waitFor: () => RUN_MS }],
    ['is on a device that manages 85%', { waitFor: () => RUN_MS / 0.85 }],
    ['is heard in bursts two seconds apart', { waitFor: (run) => (run % 30 === 0 ? 30 * RUN_MS : 0) }],
    [
      'loses 600 ms at each hand-over',
      { runsATurn: 5, waitFor: (run) => RUN_MS + (run % 5 === 0 ? 600 : 0) },
    ],
  ])('that %s is accepted', (_, play) => {
    expect(firstFault(play)).toBeNull();
  });

  it.each([
    ['runs 20% fast', { waitFor: () => RUN_MS / 1.2 }, 'fast'],
    ['runs fast in turns', { runsATurn: 15, waitFor: () => RUN_MS / 1.5 }, 'fast'],
    ['runs at half speed', { waitFor: () => RUN_MS * 2 }, 'held back'],
    [
      'stops to think at each turn',
      { runsATurn: 15, waitFor: (run) => (run % 15 === 0 ? 3000 : RUN_MS) },
      'held back',
    ],
  ])('that %s is refused', (_, play, fault) => {
    expect(firstFault(play)).toBe(fault);
  });

  it('is not charged for a pause, nor for waiting on a slower one', () => {
    const keeper = new TickRateCheck(realTime);
    keeper.note({ clocks: [50, 0], isPaused: true }, [0, 1], null, 0);
    keeper.note({ clocks: [50, 0] }, [0, 1], null, 600_000);
    expect([0, 1].map((seat) => keeper.faultOf(seat, 4, 603_000))).toEqual([null, null]);
    expect([0, 1].map((seat) => keeper.faultOf(seat, 4, 620_000))).toEqual([null, 'held back']);
  });
});
