import { setImmediate as nextTurn } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { WriteGroup } from './write-group';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

function groupOfNumbers() {
  const commits = [];
  const group = new WriteGroup(async (writes) => {
    commits.push(writes);
    return writes.map((write) => write >= 0);
  });
  return { commits, addAll: (writes) => Promise.all(writes.map((write) => group.add(write))) };
}

it('makes a lone room wait for no other', async () => {
  const { commits, addAll } = groupOfNumbers();
  expect(await addAll([1])).toEqual([true]);
  expect(await addAll([-1])).toEqual([false]);
  expect(commits).toEqual([[1], [-1]]);
});

it('gathers writes for 20 ms after a shared commit', async () => {
  const { commits, addAll } = groupOfNumbers();
  await addAll([1, 2]);
  const first = addAll([3]);
  await vi.advanceTimersByTimeAsync(19);
  await nextTurn();
  const second = addAll([4]);
  await vi.advanceTimersByTimeAsync(1);
  await Promise.all([first, second]);
  expect(commits.at(-1)).toEqual([3, 4]);
});

it('stops gathering once a dozen writes wait', async () => {
  const { commits, addAll } = groupOfNumbers();
  await addAll([1, 2]);
  await addAll(range(12));
  expect(commits.at(-1)).toEqual(range(12));
});
