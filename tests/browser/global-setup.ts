import { resolve } from 'node:path';
import { build } from 'vite';
import { createApp } from '../../src/server/app';
import { startServer } from '../support/server';

async function serveHarness() {
  const site = resolve('build/harness');
  await build({
    configFile: 'vite.config.ts',
    root: 'tests/browser/harness',
    mode: 'harness',
    logLevel: 'error',
    build: { outDir: site, emptyOutDir: true },
  });
  const app = await createApp({ site });
  return { url: `${await app.listen({ host: '127.0.0.1', port: 0 })}/`, stop: () => app.close() };
}

export default async function serveBuilds() {
  const harness = await serveHarness();
  const arcade = await startServer();
  process.env.ARCADE_URL = arcade.url;
  process.env.HARNESS_URL = harness.url;
  return () => Promise.all([arcade.stop(), harness.stop()]);
}
