import { range } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { turnClock } from '../../../tests/games/turn-clock';
import { twoBoards } from '../../../tests/games/two-boards';
import { recordFor, startTimeline } from '../../../tests/support/records';
import { ReplayMatch } from '../match/replay-match';
import { replay, resume } from './record';

/** An endless game whose state is the list of moves that stand, so that it is its own oracle. */
const list = {
  ...turnClock.rules,
  start: () => [],
  apply: (state, _seat, { add }) => ({ state: [...state, add], events: [add] }),
  undoable: (state) => state.length,
  standing: () => ({ scores: [], progress: 0, summary: '', result: null }),
};

describe('undo', () => {
  it('is an entry, and every past position can still be reached, live or from a save', () => {
    const steps = fc.array(fc.integer({ min: -2, max: 3 }), { maxLength: 200, size: 'max' });
    fc.assert(
      fc.property(steps, (actions) => {
        const timeline = startTimeline(list);
        const history = [[]];
        for (const action of actions) {
          const before = history.at(-1);
          const step = action > 0 ? timeline.play(0, { add: action }) : timeline.undo(0, -action);
          if (step.refused) continue;
          history.push(action > 0 ? [...before, action] : before.slice(0, action));
          expect(timeline.state).toEqual(history.at(-1));
        }
        const saved = resume(list, recordFor(timeline));
        expect(history.map((_, position) => timeline.stateAt(position))).toEqual(history);
        expect(history.map((_, position) => saved.stateAt(position))).toEqual(history);
      }),
    );
  });

  it('is checked on replay', () => {
    const timeline = startTimeline(turnClock.rules);
    timeline.play(0, { add: 1 });
    timeline.undo(0);
    const stricter = { ...turnClock.rules, undoable: () => 0 };
    expect(() => replay(stricter, recordFor(timeline))).toThrow('move 2 is refused');
  });
});

describe('checkpoints', () => {
  it('spare a replay on opening, on undoing and on seeking again', () => {
    const apply = vi.fn(list.apply);
    const rules = { ...list, apply };
    const timeline = startTimeline(rules);
    for (let move = 0; move < 500; move++) timeline.play(0, { add: 1 });
    const record = recordFor(timeline);

    apply.mockClear();
    const saved = resume(rules, record);
    timeline.undo(0);
    expect(apply).not.toHaveBeenCalled();

    saved.stateAt(499);
    apply.mockClear();
    saved.stateAt(350);
    expect(apply.mock.calls.length).toBeLessThan(32);
  });
});

it('joins one seat’s runs of ticks, until another seat moves or the rules decline', () => {
  const timeline = startTimeline(twoBoards.rules);
  for (const seat of [0, 0, 0, 1, 0]) timeline.play(seat, { ticks: 50, changes: [[1, 2]] }, 10);
  expect(timeline.log.map(({ seat, move, ms }) => [seat, move.ticks, ms])).toEqual([
    [0, 100, 20],
    [0, 50, 10],
    [1, 50, 10],
    [0, 50, 10],
  ]);
});

it('replays by steps with events and by seeks without, and refuses every move', async () => {
  const timeline = startTimeline(list);
  for (const index of range(3)) timeline.play(0, { add: index + 1 });
  const match = new ReplayMatch(list, recordFor(timeline));
  const updates = [];
  match.subscribe(({ cause, events, snapshot }) => updates.push([cause, events, snapshot.view]));

  match.seek(99);
  match.seek(1);
  match.step();
  expect(updates).toEqual([
    ['jump', [], [1, 2, 3]],
    ['jump', [], [1]],
    ['move', [2], [1, 2]],
  ]);
  expect(await match.submit()).toHaveProperty('refused');
});
