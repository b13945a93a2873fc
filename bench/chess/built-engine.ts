import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { UciClient } from './uci-client';

export type StartEngine = () => Promise<UciClient>;

/** Measures the engine as people run it: bundled. A copy of its own keeps a long match safe from other builds. */
export async function withBuiltEngine<Result>(
  work: (start: StartEngine) => Promise<Result>,
): Promise<Result> {
  const outDir = join('build', `chess-bench-${process.pid}`);
  const started: UciClient[] = [];
  await build({ configFile: 'vite.cli.config.ts', logLevel: 'error', build: { outDir } });
  try {
    return await work(async () => {
      const engine = await UciClient.start(process.execPath, [join(outDir, 'pentacade.js'), 'chess', 'uci']);
      started.push(engine);
      return engine;
    });
  } finally {
    for (const engine of started) engine.close();
    rmSync(outDir, { recursive: true });
  }
}
