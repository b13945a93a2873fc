import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { workerBots } from './bot-worker';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function askBot() {
  const workers = [];
  const createWorker = () => {
    workers.push(Object.assign(new EventTarget(), { postMessage() {}, terminate() {} }));
    return workers.at(-1);
  };
  const onUnreachable = vi.fn();
  const bots = workerBots(createWorker, onUnreachable);
  return { workers, onUnreachable, bots, move: bots.choose({}) };
}

it('tries a worker that could not be fetched again, until it is stopped', async () => {
  const { workers, onUnreachable, bots } = askBot();
  workers[0].dispatchEvent(new Event('error'));
  await vi.runAllTimersAsync();
  expect(onUnreachable).toHaveBeenCalledOnce();
  expect(workers).toHaveLength(2);

  workers[1].dispatchEvent(new Event('error'));
  await vi.advanceTimersByTimeAsync(1);
  bots.stop();
  await vi.runAllTimersAsync();
  expect(workers).toHaveLength(2);
});

it('does not blame the connection for a worker that throws', async () => {
  const { workers, onUnreachable, move } = askBot();
  workers[0].dispatchEvent(Object.assign(new Event('error'), { message: 'Uncaught TypeError' }));
  await expect(move).rejects.toThrow('The computer player could not be loaded.');
  expect(onUnreachable).not.toHaveBeenCalled();
});
