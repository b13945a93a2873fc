import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const BUILT_COMMAND = 'build/cli/pentacade.js';

/** Starts the built `pentacade` on a free loopback port, and resolves once it has printed its address. */
export function startServer(args = ['serve', '--port', '0'], env = {}) {
  const { HOST: _host, PORT: _port, ...inherited } = process.env;
  const child = spawn(process.execPath, [BUILT_COMMAND, ...args], {
    env: { ...inherited, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  async function stop() {
    child.kill();
    await once(child, 'exit');
  }
  return new Promise((resolve, reject) => {
    child.on('exit', () => reject(new Error('The server ended before it listened')));
    child.stdout.on('data', (text) => {
      const url = /http:\/\/\S+/.exec(String(text))?.[0];
      if (url) resolve({ url, stop });
    });
  });
}
