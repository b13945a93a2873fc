import { basename, resolve } from 'node:path';
import Tinypool from 'tinypool';
import { build } from 'vite';

/** Processes that run a module's default export. It is bundled first, because through tsx a run takes much longer. */
export async function openBundledPool(module: string, outDir: string, cores: number): Promise<Tinypool> {
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { ssr: module, outDir, emptyOutDir: false, rolldownOptions: { output: { topLevelVar: false } } },
  });
  return new Tinypool({
    filename: resolve(outDir, `${basename(module, '.ts')}.js`),
    runtime: 'child_process',
    minThreads: cores,
    maxThreads: cores,
  });
}
