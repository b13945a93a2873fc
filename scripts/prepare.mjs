// Brings a clone up to date. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const GENERATED = 'src/server/store/generated';
const BUILD_INPUTS = [
  'src',
  'public',
  'scripts',
  'index.html',
  'package-lock.json',
  'vite.config.ts',
  'vite.cli.config.ts',
];

/**
 * Runs a command, and ends this process with its status if it fails.
 * @param {string} command
 * @returns {void}
 */
export function run(command) {
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Runs `command` unless `stamp` shows that it has already run on these very inputs.
 * @param {{ inputs: string[], stamp: string, command: string }} step
 * @returns {void}
 */
function runIfStale({ inputs, stamp, command }) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const fingerprint = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  run(command);
  writeFileSync(stamp, fingerprint);
}

/** @returns {void} */
export function install() {
  runIfStale({
    inputs: ['package-lock.json'],
    stamp: 'node_modules/.installed',
    command: 'npm ci --include=dev --ignore-scripts --no-audit --no-fund',
  });
  mkdirSync(GENERATED, { recursive: true });
  runIfStale({
    inputs: ['package-lock.json', 'prisma/schema.prisma'],
    stamp: `${GENERATED}/.generated`,
    command: 'npm run -s generate',
  });
}

/** @returns {void} */
export function build() {
  const stamp = 'build/cli/.built';
  if (!existsSync('dist/index.html')) rmSync(stamp, { force: true });
  runIfStale({ inputs: BUILD_INPUTS, stamp, command: 'npm run -s build' });
}
