import { expect, it, vi } from 'vitest';
import { turnClock } from '../../../tests/games/turn-clock';
import { recordFor, startTimeline } from '../../../tests/support/records';
import { LocalMatch } from './local-match';
import { Presenter } from './presenter';

function present() {
  const match = new LocalMatch(turnClock.rules, recordFor(startTimeline(turnClock.rules)), {});
  match.setPaused(true);
  const acts = [];
  const performer = {
    draw: ({ view }) => acts.push(`draw ${view.total}`),
    perform({ snapshot }) {
      acts.push(`perform ${snapshot.view.total}`);
      return new Promise((resolve) => (performer.skip = resolve));
    },
    skip: () => undefined,
  };
  const presenter = new Presenter(match, performer);
  presenter.connect(vi.fn());
  const shown = () => presenter.store.getState();
  return { match, performer, acts, shown };
}

it('acts out moves one at a time, showing each only when it is done', async () => {
  const { match, performer, acts, shown } = present();
  await match.submit(0, { add: 1 });
  await match.submit(1, { add: 2 });
  expect(shown()).toMatchObject({ isAnimating: true, shown: { position: 0 } });
  performer.skip();
  await vi.waitFor(() => expect(acts).toEqual(['draw 0', 'perform 1', 'draw 1', 'perform 3']));
});

it('cuts to the view on an undo, dropping what was queued', async () => {
  const { match, acts, shown } = present();
  await match.submit(0, { add: 1 });
  await match.submit(1, { add: 2 });
  await match.undo(0, 2);
  await vi.waitFor(() => expect(shown().isAnimating).toBe(false));
  expect(acts).not.toContain('perform 3');
  expect(acts.at(-1)).toBe('draw 0');
});
