import { expose } from 'comlink';
import { chooseMove } from '../core/bot';
import type { BotRequest, Bots, Turn } from '../core/bot';
import type { Game } from '../core/contract';
import { Rng } from '../core/rng';
import { lazyWorker, WorkerNotFetched } from './lazy-worker';

const RETRY_MS = 5000;

/** Chooses moves for the bots of a match. */
export interface BotDriver {
  /** The move is checked like anyone else's. After `stop`, the promise may never settle. */
  choose(request: BotRequest): Promise<unknown>;
  stop(): void;
}

type Chooser = (request: BotRequest) => unknown;

/** A game's worker entry. An answer is delayed to at least `leastMs`, so that players can follow it. */
export function serveBots<G extends Game>(bots: Bots<G>, leastMs?: (turn: Turn<G>) => number): void {
  const choose: Chooser = async (request) => {
    const ms = leastMs?.({ ...request, rng: Rng.from(request.seed, 'pause') });
    const pause = ms ? new Promise((resolve) => setTimeout(resolve, ms)) : null;
    const move = chooseMove(bots, request);
    await pause;
    return move;
  };
  expose(choose);
}

/** While the worker cannot be fetched, calls `onUnreachable` and keeps trying. */
export function workerBots(createWorker: () => Worker, onUnreachable: () => void): BotDriver {
  const worker = lazyWorker<Chooser>(createWorker, 'The computer player could not be loaded.');
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function choose(request: BotRequest): Promise<unknown> {
    try {
      return await worker.ask((chooser) => chooser(request));
    } catch (error) {
      if (!(error instanceof WorkerNotFetched)) throw error;
      onUnreachable();
      await new Promise((resolve) => (retry = setTimeout(resolve, RETRY_MS)));
      return choose(request);
    }
  }

  function stop(): void {
    clearTimeout(retry);
    worker.stop();
  }

  return { choose, stop };
}
