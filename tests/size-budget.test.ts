import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { sizeBudget } from '../scripts/size-budget';

/** Builds a launcher of about 5 kB with one game of 10 kB more. */
function buildWithin(budget) {
  const root = mkdtempSync(join(tmpdir(), 'pentacade-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const script = (kilobytes) => `console.log('${'x'.repeat(kilobytes * 1000)}');`;
  mkdirSync(join(root, 'src/games/tiny'), { recursive: true });
  writeFileSync(join(root, 'index.html'), '<script type="module" src="./main.js"></script>');
  writeFileSync(join(root, 'main.js'), `${script(3)} import('./src/games/tiny/definition.tsx');`);
  writeFileSync(join(root, 'src/games/tiny/definition.tsx'), script(10));
  return build({ root, configFile: false, logLevel: 'silent', plugins: [sizeBudget(budget)] });
}

test('the build fails when the launcher or a game is over its budget', async () => {
  await expect(buildWithin({ launcher: 8, game: 18 })).resolves.toBeDefined();
  await expect(buildWithin({ launcher: 2, game: 18 })).rejects.toThrow(/the launcher loads \d kB/);
  await expect(buildWithin({ launcher: 8, game: 12 })).rejects.toThrow(/tiny loads 1\d kB/);
  await expect(buildWithin({ files: 2, launcher: 8, game: 18 })).rejects.toThrow(/tiny loads 3 files/);
});
