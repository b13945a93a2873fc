import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS_FOLDER } from '../package-files';
import type { Database } from './database';

/** Any number would do, as long as every server takes the same lock. */
export const MIGRATION_LOCK = 50_503;
/** A migration may have to rewrite every row of a large database, or wait for another server that is doing so. */
const TIMEOUT_MS = 6 * 3_600_000;

/** A blank line separates statements, as a trigger holds semicolons of its own. */
function statementsOf(file: string): string[] {
  return readFileSync(file, 'utf8').split(/(?<=;)\r?\n\r?\n/);
}

export function knownMigrations(kind: Database['kind']): string[] {
  return readdirSync(join(MIGRATIONS_FOLDER, kind)).sort();
}

/** Applies what the database lacks, all or nothing. One from a newer release is left untouched. */
export async function migrate({ kind, prisma }: Pick<Database, 'kind' | 'prisma'>): Promise<void> {
  const known = knownMigrations(kind);

  await prisma.$transaction(
    async (transaction) => {
      if (kind === 'postgres') await transaction.$executeRaw`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`;
      await transaction.$executeRaw`CREATE TABLE IF NOT EXISTS migration (name TEXT PRIMARY KEY)`;
      const applied = (await transaction.migration.findMany()).map(({ name }) => name);
      const unknown = applied.find((name) => !known.includes(name));
      if (unknown) throw new Error(`it is from a newer Pentacade (${unknown}), and was left as it is.`);

      for (const name of known.filter((file) => !applied.includes(file))) {
        for (const statement of statementsOf(join(MIGRATIONS_FOLDER, kind, name))) {
          await transaction.$executeRawUnsafe(statement);
        }
        await transaction.migration.create({ data: { name } });
      }
    },
    { timeout: TIMEOUT_MS, maxWait: TIMEOUT_MS },
  );
}
