import { expect, it, vi } from 'vitest';
import { watchFrameRate } from './quality';

function stepsDownFor(frameMs) {
  const onSlow = vi.fn();
  const record = watchFrameRate(onSlow);
  for (let frame = 0; frame < 80; frame++) record(frameMs(frame));
  return onSlow.mock.calls.length;
}

it('steps down after each run of slow frames', () => {
  expect(stepsDownFor(() => 60)).toBe(2);
});

it('is not fooled by a hiccup or by a scene that rests', () => {
  expect(stepsDownFor((frame) => (frame % 5 === 0 ? 200 : 16))).toBe(0);
  expect(stepsDownFor(() => 3000)).toBe(0);
});
