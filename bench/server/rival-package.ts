import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const FOLDER = resolve('build/rival');
const PACKAGE = 'boardgame.io@0.50.2';

/** Installs boardgame.io outside the project's own dependencies, unless it is there. */
export function installRival(): void {
  if (existsSync(resolve(FOLDER, 'node_modules/boardgame.io'))) return;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(resolve(FOLDER, 'package.json'), '{ "private": true }\n');
  execSync(`npm install --ignore-scripts --no-audit --no-fund ${PACKAGE}`, { cwd: FOLDER, stdio: 'pipe' });
}

export function requireRival(name: string): unknown {
  return createRequire(resolve(FOLDER, 'package.json'))(name);
}
