import { fork } from 'node:child_process';
import { once } from 'node:events';

export interface Usage {
  /** After a collection. */
  readonly heapMb: number;
  /** Resident, less V8's heap, which swings by hundreds of megabytes between collections. */
  readonly nativeMb: number;
  readonly peakMb: number;
  readonly cpuMs: number;
  readonly upMs: number;
}

export interface ChildServer {
  readonly url: string;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

/** Starts a server's entry in a process of its own, so that it has a core to itself. */
export async function forkServer(entry: URL, args: readonly string[]): Promise<ChildServer> {
  const env = { ...process.env, NODE_ENV: 'production' };
  const child = fork(entry, args, { env, execArgv: [...process.execArgv, '--expose-gc'] });
  const exited = once(child, 'exit');
  async function answer<Answer>(): Promise<Answer> {
    const ended = exited.then(() => Promise.reject(new Error('The server of the benchmark ended early.')));
    const [message] = (await Promise.race([once(child, 'message'), ended])) as [Answer];
    return message;
  }
  return {
    url: await answer<string>(),
    usage() {
      child.send('usage');
      return answer<Usage>();
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}

/** The other side of `forkServer`. */
export function reportToParent(url: string): void {
  process.on('disconnect', () => process.exit());
  process.on('message', () => {
    const { heapTotal, rss } = process.memoryUsage();
    globalThis.gc?.();
    const { heapUsed } = process.memoryUsage();
    const { user, system } = process.cpuUsage();
    process.send?.({
      heapMb: heapUsed / 1e6,
      nativeMb: (rss - heapTotal) / 1e6,
      peakMb: process.resourceUsage().maxRSS / 1e3,
      cpuMs: (user + system) / 1000,
      upMs: performance.now(),
    } satisfies Usage);
  });
  process.send?.(url);
}
