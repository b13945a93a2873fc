import type { Command } from 'commander';
import type { HeadlessGame } from '../../engine/core/simulation';
import { bots } from './bots/bots';
import { addImportCommand } from './formats/import-command';
import { online } from './rules/online';
import { rules } from './rules/rules';
import type { Showdown } from './rules/types';

export const royalShowdown: HeadlessGame<Showdown> & { addCommands(program: Command): void } = {
  rules,
  bots,
  online,
  simSetup: () => ({}),
  measure: ({ plies, ending }) => ({ plies: plies.length, drawn: Number(!ending?.winner) }),
  addCommands(program) {
    addImportCommand(program.command('chess').description('tools for chess files'));
  },
};
