// A throwaway Postgres on loopback, for tests and benchmarks. It never touches one that is already running.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** @returns {string | undefined} The folder of Postgres's server programs. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const debian = versions.map((version) => join(DEBIAN_FOLDER, version, 'bin'));
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...debian];
  return folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/** @returns {{ uid: number, gid: number } | undefined} Postgres refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (/** @type {string} */ flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/**
 * @param {string} programs The folder that `findPostgres` gave.
 * @returns {Promise<{ url: string, stop: () => void }>}
 */
export async function startPostgres(programs) {
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (/** @type {string} */ name, /** @type {string[]} */ args) =>
    execFileSync(join(programs, name), ['-D', 'data', ...args], { cwd: folder, stdio: 'pipe', ...user });

  const password = randomBytes(12).toString('hex');
  writeFileSync(join(folder, 'password'), password, { mode: 0o644 });
  const login = ['--username=pentacade', '--pwfile=password', '--auth=scram-sha-256'];
  run('initdb', [...login, '--encoding=UTF8', '--no-locale', '--no-sync']);
  const port = await freePort();
  run('pg_ctl', ['start', '--wait', '--log=log', '-o', `-h 127.0.0.1 -p ${port} -k ""`]);

  return {
    url: `postgres://pentacade:${password}@127.0.0.1:${port}/postgres`,
    stop() {
      run('pg_ctl', ['stop', '--mode=immediate']);
      rmSync(folder, { recursive: true });
    },
  };
}
