import type { Command } from 'commander';
import { databaseOption } from './database';
import type { DatabaseOptions } from './database';

export function addBackupCommands(program: Command): void {
  program
    .command('backup <file>')
    .description('copy the SQLite database to a new file, even while a server is running')
    .addOption(databaseOption())
    .action(async (file: string, { databaseUrl = '' }: DatabaseOptions) => {
      const { backUp } = await import('../server/store/backup');
      backUp(databaseUrl, file);
      console.log(`Wrote ${file}`);
    });

  program
    .command('restore <file>')
    .description('put a backup in the place of the SQLite database, which is kept under another name')
    .addOption(databaseOption())
    .action(async (file: string, { databaseUrl = '' }: DatabaseOptions) => {
      const { restore } = await import('../server/store/backup');
      const aside = restore(databaseUrl, file);
      console.log(aside ? `Restored. The database that was there is now ${aside}` : 'Restored.');
    });
}
