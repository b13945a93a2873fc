import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/** Sizes in kB. Over HTTP/1.1, every six files cost a round trip, however small they are. */
const BUDGET = { launcher: 200, game: 550, files: 45 };
const GAME_ENTRY = /\/src\/games\/([\w-]+)\/definition\.tsx$/;
const GAME_SHELL = '/src/ui/play/GameShell.tsx';
/** Of a font's files, a page in English fetches only this one. */
const LATIN_FONT = /-latin-\d+-[\w-]+\.woff2$/;

/** Adds a chunk's file, with the scripts, styles and fonts that must arrive before it shows. */
function gather(bundle: Rolldown.OutputBundle, name: string, files: Set<string>): Set<string> {
  const chunk = bundle[name];
  if (files.has(name) || chunk?.type !== 'chunk') return files;
  files.add(name);
  for (const style of chunk.viteMetadata?.importedCss ?? []) files.add(style);
  for (const asset of chunk.viteMetadata?.importedAssets ?? []) if (LATIN_FONT.test(asset)) files.add(asset);
  for (const imported of chunk.imports) gather(bundle, imported, files);
  return files;
}

function kilobytesOf(folder: string, files: Iterable<string>): number {
  const paths = Array.from(files, (file) => join(folder, file));
  const sizes = paths.map((path) => statSync(existsSync(`${path}.br`) ? `${path}.br` : path).size);
  return Math.ceil(sizes.reduce((total, size) => total + size, 0) / 1000);
}

/** Fails the build if the launcher, or a game opened with an empty cache, loads too many bytes or files. */
export function sizeBudget(budget = BUDGET): Plugin {
  return {
    name: 'size-budget',
    apply: 'build',
    writeBundle: {
      // After the files have been compressed.
      sequential: true,
      order: 'post',
      handler({ dir = 'dist' }, bundle) {
        const check = (page: string, files: Set<string>, limit: number): void => {
          const size = kilobytesOf(dir, files);
          if (size > limit) this.error(`${page} loads ${size} kB, and its budget is ${limit}.`);
          if (files.size > budget.files)
            this.error(`${page} loads ${files.size} files, and its budget is ${budget.files}.`);
          this.info(`${page} loads ${size} kB of ${limit}, in ${files.size} files`);
        };
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const launcher = new Set(['index.html']);
        for (const { fileName } of chunks.filter(({ isEntry }) => isEntry))
          gather(bundle, fileName, launcher);
        check('the launcher', launcher, budget.launcher);
        const shell = new Set(launcher);
        for (const { fileName, moduleIds } of chunks) {
          if (moduleIds.some((id) => id.endsWith(GAME_SHELL))) gather(bundle, fileName, shell);
        }
        for (const { fileName, moduleIds } of chunks) {
          const game = moduleIds.map((id) => GAME_ENTRY.exec(id)?.[1]).find(Boolean);
          if (game) check(game, gather(bundle, fileName, new Set(shell)), budget.game);
        }
      },
    },
  };
}
