import { expect, it, onTestFinished, vi } from 'vitest';
import { fightWith, newRun, topOut, winNow } from '../../../../tests/support/stacksmith';
import { StacksmithPerformer } from './performer';

/** `show` passes on whatever the run has done since it was last called. */
function watch(run) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const performer = new StacksmithPerformer(run.table);
  const onPanels = vi.fn();
  performer.panels.subscribe(onPanels);
  const show = () =>
    performer.show({ view: run.table, events: run.events.splice(0), isCut: false, isSettled: true });
  return { performer, onPanels, show };
}

it('draws quiet ticks at once, and tells the panels of them together within 250 ms', () => {
  const run = fightWith();
  const { performer, onPanels, show } = watch(run);
  for (const keys of ['1', 'Ll1', 'c1']) {
    run.play(keys);
    show();
    vi.advanceTimersByTime(50);
  }
  expect(performer.store.getState().view).toBe(run.table);
  expect(onPanels).not.toHaveBeenCalled();
  vi.advanceTimersByTime(100);
  expect(onPanels).toHaveBeenCalledOnce();
  expect(performer.panels.getState().view).toBe(run.table);
});

it('tells the panels of a lock within 20 ms, whatever quiet ticks surround it', () => {
  const run = fightWith();
  const { performer, onPanels, show } = watch(run);
  for (const keys of ['1', 'd', '1']) {
    run.play(keys);
    show();
  }
  vi.advanceTimersByTime(20);
  expect(onPanels).toHaveBeenCalledOnce();
  expect(performer.panels.getState().view.stats.pieces).toBe(1);
});

it.each([
  ['won', winNow],
  ['lost', topOut],
])('tells the panels at once that a fight is %s', (ending, finish) => {
  const run = newRun();
  const { performer, show } = watch(run);
  finish(run);
  show();
  expect(performer.panels.getState().wells[0].ending).toBe(ending);
});

it('counts the last piece in the figures that it dwells on', () => {
  const run = newRun();
  const { performer, show } = watch(run);
  winNow(run);
  show();
  expect(performer.panels.getState().view).toMatchObject({ phase: { kind: 'fight' }, stats: { lines: 1 } });
});
