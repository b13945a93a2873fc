import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { settings } from '../storage/settings';
import { playMusic } from './music';

const { context, scheduled } = vi.hoisted(() => ({ context: { currentTime: 0 }, scheduled: [] }));

vi.mock('./mixer', () => ({ runningMixer: () => ({ context, music: {} }) }));
vi.mock('./synth', () => ({
  renderSound: (_output, sound, { delay }) =>
    scheduled.push({ sound, at: context.currentTime + delay, delay }),
}));
vi.mock('./layers', () => ({
  arrange: (_score, bar) => [0, 1, 2, 3].map((beat) => ({ beat, sound: bar * 4 + beat })),
}));

function pass(seconds) {
  for (let tenth = 0; tenth < seconds * 10; tenth++) {
    context.currentTime += 0.1;
    vi.advanceTimersByTime(100);
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal(
    'GainNode',
    class {
      connect = vi.fn();
    },
  );
  scheduled.length = 0;
  settings.update({ musicVolume: 1 });
  playMusic({ beatsPerMinute: 60, beatsPerBar: 4 });
});
afterEach(() => void vi.useRealTimers());

it('schedules each note once, on its beat, at most a second ahead', () => {
  pass(9.5);
  expect(scheduled.map(({ sound }) => sound)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  for (const { sound, at, delay } of scheduled) {
    expect(at - scheduled[0].at).toBeCloseTo(sound);
    expect(delay).toBeLessThanOrEqual(1);
  }
});

it('leaves out the notes that were missed while it was muted', () => {
  pass(0.5);
  settings.update({ musicVolume: 0 });
  pass(10);
  scheduled.length = 0;
  settings.update({ musicVolume: 1 });
  pass(0.4);
  expect(scheduled.map(({ sound }) => sound)).toEqual([4, 5]);
});
