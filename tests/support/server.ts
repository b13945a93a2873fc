import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const BUILT_COMMAND = 'build/cli/pentacade.js';

/**
 * Starts the built `pentacade` on a free loopback port, and resolves once it has printed its address.
 * Unless it is given a database, it has a throwaway one.
 */
export function startServer(args = ['serve', '--port', '0'], env = {}) {
  const { HOST: _host, PORT: _port, ...inherited } = process.env;
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
  const child = spawn(process.execPath, [BUILT_COMMAND, ...args], {
    env: { ...inherited, DATABASE_URL: `file:${join(folder, 'rooms.db')}`, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const closed = once(child, 'close').finally(() => rmSync(folder, { recursive: true, force: true }));

  /** Resolves to the exit code. */
  async function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return (await closed)[0];
  }
  return new Promise((resolve, reject) => {
    void closed.then(() => reject(new Error(`The server ended before it listened. ${log}`)));
    child.stdout.on('data', (text) => {
      const url = /http:\/\/\S+/.exec(String(text))?.[0];
      if (url) resolve({ url, pid: child.pid, stop, log: () => log });
    });
  });
}

/** Runs the built command to its end. It rejects with `{ code, stderr }` if that fails. */
export function runCommand(args) {
  return promisify(execFile)(process.execPath, [BUILT_COMMAND, ...args]);
}
