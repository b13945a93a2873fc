import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { twoBoards } from '../../../../tests/games/two-boards';
import { recordFor, startTimeline } from '../../../../tests/support/records';
import { LocalMatch } from '../local-match';
import { LivePlay } from './live-play';
import { Outbox, OVER_A_NETWORK } from './outbox';

const { rules } = twoBoards;
const TICK = { ticks: 1, changes: [] };
const TICK_MS = 1000 / 60;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Seat 0's screen, whose moves take `lagMs` to reach a host that answers at once. */
function screenAt(lagMs, { realTime, players } = {}) {
  const host = new LocalMatch(rules, recordFor(startTimeline(rules)), { onError: vi.fn() });
  const screen = { host, events: [], refusal: null };
  const match = {
    info: { ...host.info, ...(players && { players }) },
    seats: [0],
    snapshot: () => host.snapshot(),
    subscribe: (listener) => host.subscribe(listener),
    async submit(seat, move) {
      await new Promise((resolve) => setTimeout(resolve, lagMs));
      return screen.refusal ?? host.submit(seat, move);
    },
  };
  const live = new LivePlay(
    { ...rules, realTime: { ...rules.realTime, ...realTime } },
    match,
    OVER_A_NETWORK,
  );
  live.subscribe(({ events }) => screen.events.push(...events));
  live.connect();
  return Object.assign(screen, { live, tickOf: (seat) => live.view.boards[seat].tick });
}

describe('a screen’s own run', () => {
  it('shows before the host has heard of it', () => {
    const { live, host } = screenAt(5000);
    live.play(0, { ticks: 1, changes: [[0, 2]] });
    expect([live.view.boards[0].lane, host.snapshot().view.boards[0].lane]).toEqual([2, 1]);
  });

  it('waits for chance that it has not seen, tells each event once, and ends as the host does', async () => {
    const { live, host, events, tickOf } = screenAt(120);
    while (tickOf(0) < 300) {
      live.play(0, { ticks: 1, changes: [[0, live.view.boards[0].coin]] });
      await vi.advanceTimersByTimeAsync(TICK_MS);
    }
    await vi.runAllTimersAsync();
    expect(live.view).toEqual(host.snapshot().view);
    expect(live.view.boards[0].caught).toBe(15);
    expect(events).toEqual(Array(15).fill({ type: 'caught' }));
  });

  it('stands still after two unanswered seconds, and is taken back if it is refused', async () => {
    const screen = screenAt(10_000, { realTime: { isMilestone: () => false } });
    for (let tick = 0; tick < 200; tick++) screen.live.play(0, TICK);
    expect(screen.tickOf(0)).toBeLessThan(125);
    const told = [];
    screen.live.refusals.on((refusal) => told.push(refusal));
    screen.refusal = { refused: 'No.' };
    await vi.runAllTimersAsync();
    expect([screen.tickOf(0), told]).toEqual([0, [screen.refusal]]);
  });
});

it('sends at most 20 runs in any second, however often it is hurried, and loses none', async () => {
  const sent = [];
  const outbox = new Outbox(rules, OVER_A_NETWORK, ({ move }) =>
    sent.push({ at: performance.now(), ...move }),
  );
  for (let tick = 0; tick < 180; tick++) {
    outbox.add(0, tick, TICK, 1);
    outbox.hurry();
    await vi.advanceTimersByTimeAsync(TICK_MS);
  }
  await vi.runAllTimersAsync();
  const spans = sent.slice(20).map(({ at }, index) => at - sent[index].at);
  expect(Math.round(Math.min(...spans))).toBe(1000);
  expect(sent.reduce((total, { ticks }) => total + ticks, 0)).toBe(180);
});

describe('another seat’s run', () => {
  it('is shown a tick at a time, after a short buffer', async () => {
    const { host, tickOf } = screenAt(0);
    await host.submit(1, { ticks: 6, changes: [] });
    const seen = [];
    for (let frame = 0; frame < 12; frame++) {
      seen.push(tickOf(1));
      await vi.advanceTimersByTimeAsync(TICK_MS);
    }
    expect(seen.slice(0, 4)).toEqual([0, 0, 0, 0]);
    expect(new Set(seen)).toEqual(new Set([0, 1, 2, 3, 4, 5, 6]));
  });

  it('is hurried when it has piled up', async () => {
    const { host, tickOf } = screenAt(0);
    await host.submit(1, { ticks: 100, changes: [] });
    await vi.advanceTimersByTimeAsync(1100);
    expect(tickOf(1)).toBe(100);
  });

  it('skips the buffer when it hands this screen its turn', async () => {
    const clockOf = ({ boards }, seat) => (seat === Number(boards[1].tick < 10) ? boards[seat].tick : null);
    const { host, live } = screenAt(0, { realTime: { clockOf } });
    expect(live.play(0, TICK)).toHaveProperty('refused');
    await host.submit(1, { ticks: 10, changes: [] });
    expect(live.play(0, TICK)).toBeNull();
  });

  it('is cut short, with this screen’s guesses, when the host jumps', async () => {
    const { host, live } = screenAt(5000);
    live.play(0, TICK);
    await host.submit(1, { ticks: 10, changes: [] });
    host.viewAs('spectator');
    expect(live.view).toBe(host.snapshot().view);
  });

  it('keeps level with this screen if it is a bot’s', async () => {
    const { host, live, tickOf } = screenAt(0, { players: [{ name: 'Me' }, { name: 'Bot', bot: 'greedy' }] });
    await host.submit(1, { ticks: 100, changes: [] });
    for (let tick = 0; tick < 10; tick++) live.play(0, TICK);
    await vi.runAllTimersAsync();
    expect(tickOf(1) - tickOf(0)).toBeOneOf([0, 1]);
  });
});
