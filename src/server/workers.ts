import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Tinypool } from 'tinypool';
import type { Verified } from '../engine/core/verify-entry';
import { deny } from '../engine/net/protocol';
import type { Denial } from '../engine/net/protocol';
import type { Verify } from './profiles/boards';
import type { AskBot } from './rooms/services';

/** More than the cores, so that a quick bot does not queue behind slow ones. */
const BOT_PROCESSES = Math.max(4, availableParallelism());
const THINKING_LIMIT_MS = 30_000;
const REPLAY_LIMIT_MS = 30_000;
const REPLAY_LIMIT_MB = 384;
const REPLAYS_WAITING = 20;
const IDLE_MS = 120_000;

const BUSY = deny('unavailable', 'The server is checking many games. This one will be sent again later.');
const TOO_COSTLY = deny('too-large', 'This record takes too much time or memory to replay.');

export interface Workers {
  readonly askBot: AskBot;
  readonly verify: Verify;
  close(): Promise<void>;
}

/** Starts processes as they are needed. Unlike threads, they inherit the loader that runs the source. */
function createPool(task: 'think' | 'verify', maxThreads: number, flags: readonly string[] = []): Tinypool {
  return new Tinypool({
    filename: new URL(`tasks${extname(import.meta.url)}`, import.meta.url).href,
    name: task,
    runtime: 'child_process',
    execArgv: [...process.execArgv, ...flags],
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
  });
}

/** Bots and replays each have processes of their own, so that neither waits for the other. */
export function createWorkers(): Workers {
  const bots = createPool('think', BOT_PROCESSES);
  const replays = createPool('verify', 1, [`--max-old-space-size=${REPLAY_LIMIT_MB}`]);
  let waiting = 0;
  let line: Promise<unknown> = Promise.resolve();

  // One at a time, so that a record's time limit does not run while it waits behind another.
  async function verify(game: string, record: string): Promise<Verified | Denial> {
    if (waiting >= REPLAYS_WAITING) return BUSY;
    waiting++;
    const turn = line
      .then(
        () =>
          replays.run({ game, record }, { signal: AbortSignal.timeout(REPLAY_LIMIT_MS) }) as Promise<
            Verified | Denial
          >,
      )
      .catch(() => TOO_COSTLY)
      .finally(() => waiting--);
    line = turn;
    return turn;
  }

  return {
    askBot: (game, request) =>
      bots.run({ game, request }, { signal: AbortSignal.timeout(THINKING_LIMIT_MS) }),
    verify,
    async close() {
      await Promise.all([bots.destroy(), replays.destroy()]);
    },
  };
}
