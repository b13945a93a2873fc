import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const REQUEST = /^(?<file>.+\.woff2)\?(?<letters>.+)&lettering$/;

/**
 * Makes `import font from 'some.woff2?Title&lettering'` give that font cut down to those letters, in base64.
 * A whole font for each cover would take the launcher over its budget.
 */
export function lettering(): Plugin {
  return {
    name: 'lettering',
    enforce: 'pre',
    async load(id) {
      const { file, letters } = REQUEST.exec(id)?.groups ?? {};
      if (!file || !letters) return null;
      const subset = await subsetFont(await readFile(file), `${letters} `, { targetFormat: 'woff2' });
      return `export default '${subset.toString('base64')}';`;
    },
  };
}
