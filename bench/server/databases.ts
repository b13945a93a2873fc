import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findPostgres, startPostgres } from '../../scripts/postgres.mjs';
import type { Figure } from '../benchmark';

/** Measures on a throwaway SQLite file and a throwaway Postgres, or only on the one that `args` names. */
export async function onEachDatabase(
  args: readonly string[],
  measure: (name: string, url: string) => Promise<Figure[]>,
): Promise<Figure[]> {
  const figures: Figure[] = [];
  if (!args.includes('postgres')) {
    // Beside the project, because a system's folder for temporary files may be memory and not a disk.
    mkdirSync('build', { recursive: true });
    const folder = mkdtempSync(join('build', 'bench-'));
    figures.push(
      ...(await measure('SQLite', join(folder, 'rooms.db')).finally(() =>
        rmSync(folder, { recursive: true }),
      )),
    );
  }
  if (args.includes('sqlite')) return figures;
  const programs = findPostgres();
  if (!programs) {
    console.error('Postgres is not installed, so its figures are left out.');
    return figures;
  }
  const postgres = await startPostgres(programs);
  return [...figures, ...(await measure('Postgres', postgres.url).finally(postgres.stop))];
}
