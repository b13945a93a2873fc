import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../src/engine/core/errors';

export interface Servers {
  readonly database: 'SQLite' | 'Postgres';
  readonly ports: readonly number[];
  /** Stops them, and resolves to the processor seconds that they used. */
  stop(): Promise<number>;
}

/** Servers on a throwaway database: the Postgres of scripts/with-postgres.mjs, or else SQLite. */
export async function startServers(count: number): Promise<Servers> {
  const postgres = process.env.TEST_POSTGRES_URL;
  if (count > 1 && !postgres)
    throw new InputError('Two servers need Postgres: run this under scripts/with-postgres.mjs.');
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
  const children = Array.from({ length: count }, () =>
    fork(new URL('server.ts', import.meta.url), [postgres ?? `file:${join(folder, 'rooms.db')}`]),
  );
  const crash = new Promise<never>((_, reject) => {
    for (const child of children)
      child.on('exit', (code) => code && reject(new Error('A server has crashed')));
  });
  const answers = (): Promise<number[]> =>
    Promise.race([
      crash,
      Promise.all(children.map(async (child) => Number((await once(child, 'message'))[0]))),
    ]);

  return {
    database: postgres ? 'Postgres' : 'SQLite',
    ports: await answers(),
    async stop() {
      for (const child of children) child.send('usage');
      const seconds = await answers();
      for (const child of children) child.disconnect();
      await Promise.all(children.map((child) => once(child, 'exit')));
      rmSync(folder, { recursive: true, force: true });
      return seconds.reduce((total, used) => total + used, 0);
    },
  };
}
