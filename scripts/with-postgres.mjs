// Runs a command with TEST_POSTGRES_URL naming a Postgres of its own, so that tests cover both databases.
import { spawnSync } from 'node:child_process';
import { findPostgres, startPostgres } from './postgres.mjs';

const programs = findPostgres();
const [command, ...args] = process.argv.slice(2);
if (!programs || !command) {
  console.error(programs ? 'error: Name a command to run.' : 'error: Postgres is not installed (no initdb).');
  process.exit(1);
}

const postgres = await startPostgres(programs);
// An interrupt ends the command, and this process lives on to clear up.
process.on('SIGINT', () => undefined);
const env = { ...process.env, TEST_POSTGRES_URL: postgres.url };
const { status } = spawnSync(command, args, { env, stdio: 'inherit' });
postgres.stop();
process.exitCode = status ?? 1;
