import { expect, it, onTestFinished, vi } from 'vitest';
import { recordFor, startTimeline } from '../../../../../tests/support/records';
import { ReplayMatch } from '../../../../engine/match/replay-match';
import { rules } from '../../rules/rules';
import { StacksmithPerformer } from '../../scene/performer';
import { liveFor } from '../live';
import { paceReplay } from './playback';

/** Plays a record as the replay bar does, on a page that takes 50 ms to notice that it may step again. */
function watch(timeline, from) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const match = new ReplayMatch(rules, recordFor(timeline));
  match.seek(from);
  const live = liveFor(match);
  let stepsFrom = 0;
  paceReplay({ match, live, performer: new StacksmithPerformer(live.view) }, (isBusy) => {
    stepsFrom = isBusy ? Infinity : Math.min(stepsFrom, performance.now() + 50);
  });
  live.connect();
  setInterval(() => performance.now() >= stepsFrom && match.step(), 4);
  return live;
}

it('replays a run at the speed at which it was played', () => {
  const timeline = startTimeline(rules, {});
  for (let entry = 0; entry < 6; entry++) timeline.play(0, '180');
  const live = watch(timeline, 0);
  vi.advanceTimersByTime(10_000);
  expect(Math.abs(live.view.phase.tick - 600)).toBeLessThan(15);
});

it('replays two boards side by side at that speed, however short their entries', () => {
  const timeline = startTimeline(rules, { versus: true });
  for (const seat of timeline.state.table.phase.turns) timeline.play(seat, { type: 'skip' });
  for (let entry = 0; entry < 400; entry++) timeline.play(entry % 2, '4');
  const live = watch(timeline, 4);
  vi.advanceTimersByTime(10_000);
  for (const { tick } of live.view.phase.boards) expect(Math.abs(tick - 600)).toBeLessThan(15);
});
