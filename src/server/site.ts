import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../engine/core/errors';

export function builtSite(): string {
  const folder = join(dirname(fileURLToPath(import.meta.url)), '../../dist');
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new InputError('The site has not been built. Run "npm start", or "npm run build" first.');
}
