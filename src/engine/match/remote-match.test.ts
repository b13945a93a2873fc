import { expect, it, vi } from 'vitest';
import { turnClock } from '../../../tests/games/turn-clock';
import { RemoteMatch } from './remote-match';

const { rules } = turnClock;

function syncAt(number, fields) {
  const state = { ...rules.start({ ms: 5000 }), ...fields };
  const [waitingOn, standing] = [rules.waitingOn(state), rules.standing(state)];
  const snapshot = { view: state, viewer: 0, waitingOn, standing, undoable: [0, 0], position: state.turns };
  return { id: 'match', setup: {}, number, elapsed: 0, snapshot };
}

/** A match whose server answers only when the test says so. */
function connect(fields) {
  const sent = [];
  const host = { move: (message) => new Promise((answer) => sent.push({ ...message, answer })) };
  const match = new RemoteMatch(rules, host, true, syncAt(1, fields), { players: [], seed: null });
  const updates = [];
  match.subscribe((update) => updates.push(update));
  return { match, sent, updates, total: () => match.snapshot().view.total };
}

function updateTo(number, seat, fields) {
  const patch = [{ op: 'replace', path: '', value: syncAt(number, fields).snapshot }];
  return { number, seat, cause: 'move', patch, events: [{ type: 'counted' }], elapsed: 0 };
}

it('shows its own move at once, and does not act it out again when it is confirmed', async () => {
  const { match, sent, updates, total } = connect();
  const answer = match.submit(0, { add: 2 });
  expect(total()).toBe(2);
  match.advance(updateTo(2, 0, { total: 2, turns: 1 }));
  sent[0].answer(null);
  expect(await answer).toBeNull();
  expect(updates.flatMap(({ events }) => events)).toEqual([{ type: 'counted' }]);
});

it('takes back a move that the server refuses', async () => {
  const { match, sent, updates, total } = connect();
  const answer = match.submit(0, { add: 2 });
  sent[0].answer({ refused: 'Not now.' });
  expect(await answer).toEqual({ refused: 'Not now.' });
  expect([total(), updates.at(-1).cause]).toEqual([0, 'jump']);
});

it('stops showing a move that gets no answer, so that the right clock runs', () => {
  vi.useFakeTimers();
  const { match, total } = connect();
  void match.submit(0, { add: 2 });
  vi.advanceTimersByTime(3000);
  expect([total(), match.snapshot().waitingOn, match.elapsed()]).toEqual([0, [0], 3000]);
  vi.useRealTimers();
});

it('leaves the end of a match to the server', () => {
  const { match, sent, total } = connect({ total: 20 });
  void match.submit(0, { add: 1 });
  expect([total(), sent.length]).toEqual([20, 1]);
});

it('sends a second move only after the first, with the number that it led to', async () => {
  const { match, sent } = connect();
  void match.submit(0, { add: 1 });
  void match.submit(0, { add: 3 });
  expect(sent).toHaveLength(1);
  match.advance(updateTo(2, 0, { total: 1, turns: 1 }));
  sent[0].answer(null);
  await expect.poll(() => sent.map(({ number }) => number)).toEqual([1, 2]);
  expect(sent[0].id).not.toBe(sent[1].id);
});

it('ignores a repeated update, reports a gap, and cuts to a sync', () => {
  const { match, updates, total } = connect();
  expect(match.advance(updateTo(1, 1, { total: 9 }))).toBe(true);
  expect(match.advance(updateTo(3, 1, { total: 9 }))).toBe(false);
  expect(updates).toEqual([]);
  match.resync(syncAt(3, { total: 4, turns: 2 }));
  expect([total(), updates[0].cause]).toEqual([4, 'jump']);
});
