import { wrap } from 'comlink';
import type { Remote } from 'comlink';

export class WorkerNotFetched extends Error {}

export interface LazyWorker<Api> {
  /** After `stop`, the promise may never settle. */
  readonly ask: <Answer>(question: (api: Remote<Api>) => Promise<Answer>) => Promise<Answer>;
  readonly stop: () => void;
}

/** Starts a worker on first use. Stopping ends it, as that is the only way to interrupt a search. */
export function lazyWorker<Api>(createWorker: () => Worker, failureText: string): LazyWorker<Api> {
  let running: { worker: Worker; api: Remote<Api>; failure: Promise<never> } | null = null;

  function stop(): void {
    running?.worker.terminate();
    running = null;
  }

  function start(): NonNullable<typeof running> {
    const worker = createWorker();
    const failure = new Promise<never>((_, reject) => {
      worker.addEventListener('error', (event) => {
        // The next question tries again, as the connection may be back by then.
        if (running?.worker === worker) stop();
        // A script that throws is reported with a message, and one that could not be fetched without.
        reject(event.message ? new Error(failureText) : new WorkerNotFetched(failureText));
      });
    });
    return { worker, api: wrap<Api>(worker), failure };
  }

  return {
    ask(question) {
      running ??= start();
      return Promise.race([question(running.api), running.failure]);
    },
    stop,
  };
}
