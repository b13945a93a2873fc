import { expect, it } from 'vitest';
import { lazyWorker } from './lazy-worker';

it('starts a new worker after one has failed to load', async () => {
  const workers = [];
  const createWorker = () => {
    const worker = Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
    workers.push(worker);
    return worker;
  };
  const { ask } = lazyWorker(createWorker, 'It could not be loaded.');

  const first = ask(() => new Promise(() => {}));
  workers[0].dispatchEvent(new Event('error'));
  await expect(first).rejects.toThrow('It could not be loaded.');

  await expect(ask(() => new Promise((resolve) => setTimeout(resolve, 0, 'e4')))).resolves.toBe('e4');
  expect(workers).toHaveLength(2);
});
