import { expose, wrap } from 'comlink';
import type { Remote } from 'comlink';
import { chooseMove } from '../core/bot';
import type { BotRequest, Bots } from '../core/bot';
import type { Game } from '../core/contract';

/** Whatever thinks for the bots of a match. */
export interface BotDriver {
  /** The move is checked like anyone else's. After `stop`, the promise may never settle. */
  choose(request: BotRequest): Promise<unknown>;
  stop(): void;
}

type Chooser = (request: BotRequest) => unknown;

/** The whole of a game's worker entry. */
export function serveBots<G extends Game>(bots: Bots<G>): void {
  const choose: Chooser = (request) => chooseMove(bots, request);
  expose(choose);
}

/** Starts the worker on first use. Stopping ends it, as that is the only way to interrupt a search. */
export function workerBots(createWorker: () => Worker): BotDriver {
  let running: { worker: Worker; choose: Remote<Chooser>; failure: Promise<never> } | null = null;

  function start(): NonNullable<typeof running> {
    const worker = createWorker();
    const failure = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => reject(new Error('The computer player could not be loaded.')));
    });
    return { worker, choose: wrap<Chooser>(worker), failure };
  }

  return {
    choose(request) {
      running ??= start();
      return Promise.race([running.choose(request), running.failure]);
    },
    stop() {
      running?.worker.terminate();
      running = null;
    },
  };
}
