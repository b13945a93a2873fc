import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from './sqlite';

test('a database that is closed in the middle of a write leaves no lock behind', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'arcade.db');
  const write = ({ prisma }) => prisma.$executeRaw`UPDATE migration SET name = name`;

  // Each pass closes it a little later in the write.
  for (const turns of range(12)) {
    const database = await openSqlite(file);
    expect(await write(database)).toBeGreaterThan(0);
    const interrupted = write(database).catch(() => 0);
    for (const _ of range(turns)) await nextTurn();
    await database.close();
    await interrupted;
  }
});
