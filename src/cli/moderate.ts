import type { Command } from 'commander';
import { Moderation } from '../server/profiles/moderation';
import type { Reported } from '../server/profiles/moderation';
import { databaseOption, withDatabase } from './database';
import type { DatabaseOptions } from './database';

const ACTIONS = [
  ['ban <player>', 'ban', 'bar a player from the leaderboards and from public rooms'],
  ['unban <player>', 'unban', 'lift a ban, and let the player have a name again'],
  [
    'remove-name <player>',
    'removeName',
    'show a player under no name, on boards and in rooms that they join',
  ],
  ['remove-score <id>', 'removeScore', 'delete one score and its replay'],
  ['dismiss <player>', 'dismiss', 'forget the reports about a player'],
] as const;

function describe({ player, name, reason, reports, latest, scores }: Reported): string {
  const heading = `${player} ${JSON.stringify(name)}: ${reports} for ${reason}, the latest at ${latest}`;
  return [heading, ...scores.map(({ id, board, score }) => `  ${id}  ${board}  ${score}`)].join('\n');
}

export function addModerateCommand(program: Command): void {
  const moderate = program.command('moderate').description('deal with reported players');
  moderate
    .command('reports')
    .description('list the reported players, with their scores')
    .addOption(databaseOption())
    .option('--json', 'print them as one line of JSON')
    .action(async (options: DatabaseOptions & { json?: boolean }) => {
      const reports = await withDatabase(options, ({ prisma }) => new Moderation(prisma).reports());
      console.log(
        options.json
          ? JSON.stringify({ reports })
          : reports.map(describe).join('\n') || 'Nobody is reported.',
      );
    });

  for (const [usage, action, description] of ACTIONS) {
    moderate
      .command(usage)
      .description(description)
      .addOption(databaseOption())
      .action(async (id: string, options: DatabaseOptions) => {
        await withDatabase(options, ({ prisma }) => new Moderation(prisma)[action](id));
        console.log('Done.');
      });
  }
}
