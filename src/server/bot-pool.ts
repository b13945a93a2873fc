import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Tinypool } from 'tinypool';
import type { AskBot } from './rooms/services';

/** More than the cores, so that a quick bot does not queue behind slow ones. */
const MAX_PROCESSES = Math.max(4, availableParallelism());
const IDLE_MS = 120_000;
const THINKING_LIMIT_MS = 30_000;

export interface BotPool {
  readonly ask: AskBot;
  close(): Promise<void>;
}

/** Starts processes as bots need them. Unlike threads, they inherit the loader that runs the source. */
export function createBotPool(): BotPool {
  const pool = new Tinypool({
    filename: new URL(`bot-task${extname(import.meta.url)}`, import.meta.url).href,
    runtime: 'child_process',
    execArgv: process.execArgv,
    minThreads: 0,
    maxThreads: MAX_PROCESSES,
    idleTimeout: IDLE_MS,
  });
  return {
    ask: (game, request) => pool.run({ game, request }, { signal: AbortSignal.timeout(THINKING_LIMIT_MS) }),
    close: () => pool.destroy(),
  };
}
