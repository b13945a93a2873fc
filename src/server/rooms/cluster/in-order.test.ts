import { expect, it, onTestFinished, vi } from 'vitest';
import { InOrder } from './in-order';

it('holds a message for the one before it, but not for ever', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const delivered = [];
  const inbox = new InOrder((message) => delivered.push(message));
  for (const sequence of [7, 9, 8, 12, 11]) inbox.receive(sequence, sequence);
  expect(delivered).toEqual([7, 8, 9]);
  vi.runAllTimers();
  inbox.receive(10, 10);
  inbox.receive(13, 13);
  expect(delivered).toEqual([7, 8, 9, 11, 12, 10, 13]);
});
