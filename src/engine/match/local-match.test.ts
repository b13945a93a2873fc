import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { hiddenCards } from '../../../tests/games/hidden-cards';
import { turnClock } from '../../../tests/games/turn-clock';
import { recordFor, startTimeline } from '../../../tests/support/records';
import { LocalMatch } from './local-match';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function host({ rules }, label = {}, options = {}) {
  return new LocalMatch(rules, recordFor(startTimeline(rules), label), { onError: vi.fn(), ...options });
}

describe('the clock', () => {
  it('stamps each move with the time since the last, leaving out pauses', async () => {
    const match = host(turnClock);
    vi.advanceTimersByTime(700);
    match.setPaused(true);
    vi.advanceTimersByTime(60_000);
    match.setPaused(false);
    vi.advanceTimersByTime(300);
    await match.submit(0, { add: 1 });
    expect(match.snapshot().view.clocks).toEqual([4000, 5000]);
  });

  it('plays the deadline when nobody moves', () => {
    const match = host(turnClock);
    vi.advanceTimersByTime(4999);
    expect(match.snapshot().standing.result).toBeNull();
    vi.advanceTimersByTime(1);
    expect(match.snapshot().standing.result.shares).toEqual([0, 1]);
  });

  it('does not let a late move beat a timer that a hidden tab held back', async () => {
    const match = host(turnClock);
    vi.setSystemTime(Date.now() + 9000);
    expect(await match.submit(0, { add: 1 })).toHaveProperty('refused');
    expect(match.record().moves).toEqual([{ seat: 0, move: { flag: true }, ms: 5000 }]);
  });

  it('neither runs nor is refunded while a game is closed', () => {
    const match = host(turnClock);
    vi.advanceTimersByTime(1200);
    match.close();
    vi.advanceTimersByTime(60_000);
    expect(new LocalMatch(turnClock.rules, match.record(), {}).elapsed()).toBe(1200);
  });
});

describe('bots', () => {
  const players = [{ name: 'Person' }, { name: 'Bot', bot: 'greedy' }];

  function slowBot(move) {
    const choose = vi.fn(() => new Promise((resolve) => setTimeout(() => resolve(move), 100)));
    return { choose, stop: vi.fn() };
  }

  it('move when awaited, and nobody may move for them', async () => {
    const match = host(turnClock, { players }, { bots: slowBot({ add: 3 }) });
    await match.submit(0, { add: 1 });
    expect(await match.submit(1, { add: 1 })).toHaveProperty('refused');
    await vi.advanceTimersByTimeAsync(100);
    expect(match.snapshot().view.total).toBe(4);
  });

  it('are stopped by an undo, and their answer is dropped', async () => {
    const bots = slowBot({ add: 3 });
    const match = host(turnClock, { players }, { bots });
    await match.submit(0, { add: 1 });
    await match.undo(0);
    await vi.advanceTimersByTimeAsync(100);
    expect(bots.stop).toHaveBeenCalledOnce();
    expect(match.snapshot()).toMatchObject({ position: 2, view: { total: 0 } });
  });

  it('see only their own view, and not the seed', () => {
    const bots = slowBot(null);
    const match = host(hiddenCards, { players }, { bots });
    const [[request]] = bots.choose.mock.calls;
    expect(request.view.hands[0]).toEqual(['?', '?']);
    expect(JSON.stringify(request)).not.toContain(match.info.seed);
  });

  it('are reported when their move is refused', async () => {
    const onError = vi.fn();
    await host(turnClock, { players }, { bots: slowBot({ add: 9 }), onError }).submit(0, { add: 1 });
    await vi.advanceTimersByTimeAsync(100);
    expect(onError.mock.calls[0][0].message).toContain('refused');
  });
});

it('shows one seat at a time when a device is passed on', async () => {
  const match = host(hiddenCards);
  const heard = [];
  match.subscribe(({ events }) => heard.push(...events));
  const [card] = match.snapshot().view.hands[0];
  match.viewAs(1);
  await match.submit(0, { card });
  expect(match.snapshot().view.table).toEqual(['?', null]);
  expect(heard).toEqual([]);
});
