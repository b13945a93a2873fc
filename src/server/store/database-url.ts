import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { InputError } from '../../engine/core/errors';

const POSTGRES_URL = /^postgres(ql)?:\/\//i;
const OTHER_SCHEME = /([a-z][a-z\d+.-]+):\/\/|^([a-z][a-z\d+.-]+):/i;
const KEYWORDS = /(^|[\s;])(host|hostaddr|server|port|dbname|database|user|password|service)\s*=/i;
/** Prisma's settings for a pool. The server has one connection to SQLite, so they change nothing. */
const POOL_PARAMETERS = ['connection_limit', 'pool_timeout', 'socket_timeout', 'connect_timeout'];

/** No message repeats the URL, as it may hold a password. */
function checkPath(path: string): void {
  const [, anywhere, atStart] = OTHER_SCHEME.exec(path) ?? [];
  const scheme = anywhere ?? atStart;
  if (scheme && POSTGRES_URL.test(`${scheme}://`)) {
    throw new InputError('A database URL must start with postgres://. Remove any quotes or text before it.');
  }
  if (scheme) {
    throw new InputError(`A database URL must start with postgres:// or file:, and not with ${scheme}:.`);
  }
  if (KEYWORDS.test(path)) {
    throw new InputError('Write a Postgres connection as a URL: postgres://user:password@host/name.');
  }
  if (path === '' || path === ':memory:') {
    throw new InputError('A SQLite database must be a file, so that games outlast a restart. Name one.');
  }
}

function checkParameters(query: string | undefined): void {
  const unknown = [...new URLSearchParams(query).keys()].find((name) => !POOL_PARAMETERS.includes(name));
  if (unknown) throw new InputError(`A SQLite URL cannot have the parameter ${JSON.stringify(unknown)}.`);
}

/** The SQLite file that a database URL names, or null for Postgres. */
export function sqliteFileOf(address: string): string | null {
  const url = address.trim();
  if (POSTGRES_URL.test(url)) return null;
  if (url === '') return join(envPaths('pentacade', { suffix: '' }).data, 'pentacade.db');
  const text = url.replace(/^(file|sqlite):/i, '');
  // A database that exists is opened, however odd its name.
  if (existsSync(text)) return text;
  const [path = '', query] = text.split('?');
  checkPath(path);
  checkParameters(query);
  return url.startsWith('file://') ? fileURLToPath(url) : path;
}
