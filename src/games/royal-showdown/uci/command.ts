import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { parentPort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { MessagePort } from 'node:worker_threads';
import type { Command } from 'commander';
import { itemAt } from '../../../engine/core/arrays';
import { END_OF_INPUT } from './command-queue';
import { UciSession } from './session';

/** This command again, in a thread. A thread does not inherit the loader that runs it from source. */
function startThread(): Worker {
  const entry = pathToFileURL(realpathSync(itemAt(process.argv, 1)));
  const argv = ['chess', 'uci'];
  if (!entry.pathname.endsWith('.ts')) return new Worker(entry, { argv });
  const loader = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  const script = `import(${loader}).then((tsx) => (tsx.register(), import(${JSON.stringify(entry)})))`;
  return new Worker(script, { argv, eval: true });
}

/** A search never yields, so the main thread only carries lines, and `stop` can arrive in the middle of one. */
async function relay(): Promise<void> {
  const thread = startThread();
  const input = createInterface({ input: process.stdin });
  input.on('line', (line) => thread.postMessage(line));
  input.on('close', () => thread.postMessage(END_OF_INPUT));
  thread.on('message', (line: string) => console.log(line));
  try {
    await once(thread, 'exit');
  } finally {
    process.stdin.destroy();
  }
}

function converse(port: MessagePort): void {
  const session = new UciSession({
    say: (line) => port.postMessage(line),
    poll: () => receiveMessageOnPort(port)?.message as string | undefined,
    now: () => performance.now(),
    close: () => process.exit(0),
  });
  port.on('message', (line: string) => session.receive(line));
}

export function addUciCommand(chess: Command): void {
  chess
    .command('uci')
    .description('run the engine over the Universal Chess Interface, for any chess program')
    .action(() => (parentPort ? converse(parentPort) : relay()));
}
