import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import pLimit from 'p-limit';
import type { LimitFunction } from 'p-limit';
import { Tinypool } from 'tinypool';
import type { Verified } from '../engine/career/verify-entry';
import { deny } from '../engine/net/rooms/protocol';
import type { Denial } from '../engine/net/rooms/protocol';
import type { Verify } from './profiles/boards';
import type { AskBot } from './rooms/services';

/** More than the cores, so that a quick bot does not queue behind slow ones. */
const BOT_PROCESSES = Math.max(4, availableParallelism());
const TASK_LIMIT_MS = 30_000;
const REPLAY_LIMIT_MB = 384;
/** Enough for a classroom that finishes its daily together. */
const REPLAYS_WAITING = 120;
const IDLE_MS = 120_000;

const BUSY = deny('unavailable', 'The server is checking many games. This one will be sent again later.');
const NOT_CHECKED = deny('unavailable', 'The server could not check this game. It will be sent again later.');

type Log = () => FastifyBaseLogger;

export interface Workers {
  readonly askBot: AskBot;
  readonly verify: Verify;
  close(): Promise<void>;
}

/** Starts processes as they are needed. Unlike threads, they inherit the loader that runs the source. */
class ProcessPool {
  private readonly pool: Tinypool;
  /** Tasks wait here and not in the pool, so that their time limit starts with their turn. */
  private readonly limit: LimitFunction;
  private isClosed = false;

  constructor(task: 'think' | 'verify', size: number, log: Log, flags: readonly string[] = []) {
    this.limit = pLimit(size);
    this.pool = new Tinypool({
      filename: new URL(`tasks${extname(import.meta.url)}`, import.meta.url).href,
      name: task,
      runtime: 'child_process',
      execArgv: [...process.execArgv, ...flags],
      minThreads: 0,
      maxThreads: size,
      idleTimeout: IDLE_MS,
    });
    this.pool.on('error', (error: unknown) => {
      log().warn({ err: error, task }, 'an idle or starting worker process ended');
      // The pool starts no replacement for a task that was waiting for this process.
      this.pool.cancelPendingTasks();
    });
  }

  get waiting(): number {
    return this.limit.pendingCount;
  }

  run<Result>(task: object): Promise<Result> {
    return this.limit(async () => {
      if (this.isClosed) throw new Error('The server is stopping.');
      // The timer must end with the task: the pool throws if a cancelled task is later aborted.
      const timeout = new AbortController();
      const timer = setTimeout(() => timeout.abort(), TASK_LIMIT_MS);
      try {
        return (await this.pool.run(task, { signal: timeout.signal })) as Result;
      } finally {
        clearTimeout(timer);
      }
    });
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.pool.destroy();
  }
}

/** Bots and replays each have processes of their own, so that neither waits for the other. */
export function createWorkers(log: Log): Workers {
  const bots = new ProcessPool('think', BOT_PROCESSES, log);
  const replays = new ProcessPool('verify', 1, log, [`--max-old-space-size=${REPLAY_LIMIT_MB}`]);

  async function verify(game: string, record: string): Promise<Verified | Denial> {
    if (replays.waiting >= REPLAYS_WAITING) return BUSY;
    try {
      return await replays.run<Verified | Denial>({ game, record });
    } catch (error) {
      // A crash or a timeout may be the machine's fault, so it is no verdict on the record.
      log().error({ err: error, game }, 'a record could not be verified');
      return NOT_CHECKED;
    }
  }

  return {
    askBot: (game, request) => bots.run({ game, request }),
    verify,
    async close() {
      // A process that dies at the same moment rejects its pool's promise, and has ended all the same.
      await Promise.allSettled([bots.close(), replays.close()]);
    },
  };
}
