import { expose } from 'comlink';
import { botNamed } from '../core/bot';
import type { Bots, Turn } from '../core/bot';
import type { Game, Seat, Seed } from '../core/contract';
import { Rng } from '../core/rng';
import { lazyWorker } from './lazy-worker';

export interface BotRequest {
  readonly bot: string;
  readonly view: unknown;
  readonly seat: Seat;
  readonly seed: Seed;
}

/** Whatever thinks for the bots of a match. */
export interface BotDriver {
  /** The move is checked like anyone else's. After `stop`, the promise may never settle. */
  choose(request: BotRequest): Promise<unknown>;
  stop(): void;
}

type Chooser = (request: BotRequest) => unknown;

/** The whole of a game's worker entry. An answer is held back for `leastMs`, where an instant one would jar. */
export function serveBots<G extends Game>(bots: Bots<G>, leastMs?: (turn: Turn<G>) => number): void {
  const choose: Chooser = async ({ bot: name, view, seat, seed }) => {
    const bot = botNamed(bots, name);
    if (!bot) throw new Error(`There is no computer player called "${name}".`);
    const ms = leastMs?.({ view, seat, rng: Rng.from(seed, 'pause') });
    const pause = ms ? new Promise((resolve) => setTimeout(resolve, ms)) : null;
    const move = bot.choose({ view, seat, rng: Rng.from(seed, 'bot') });
    await pause;
    return move;
  };
  expose(choose);
}

export function workerBots(createWorker: () => Worker): BotDriver {
  const worker = lazyWorker<Chooser>(createWorker, 'The computer player could not be loaded.');
  return { choose: (request) => worker.ask((choose) => choose(request)), stop: worker.stop };
}
