import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../engine/core/errors';

// The built command lies as deep in the package as this file does.
const ROOT = join(dirname(fileURLToPath(import.meta.url)), '../..');

export const MIGRATIONS_FOLDER = join(ROOT, 'prisma/migrations');

export function builtSite(): string {
  const folder = join(ROOT, 'dist');
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new InputError('The site has not been built. Run "npm start", or "npm run build" first.');
}
