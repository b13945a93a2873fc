#!/usr/bin/env node
import { Command } from 'commander';
import { messageOf } from '../engine/core/errors';
import { rulebook } from '../games/rulebook';
import { addBackupCommands } from './backup';
import { addModerateCommand } from './moderate';
import { addReplayCommand } from './replay';
import { addServeCommand } from './serve';
import { addSimCommand } from './sim';
import { addTelemetryCommand } from './telemetry';

const program = new Command('pentacade')
  .description('Serves the arcade, simulates its games and checks their records.')
  .showSuggestionAfterError(false);

addServeCommand(program);
addSimCommand(program);
addReplayCommand(program);
addBackupCommands(program);
addModerateCommand(program);
addTelemetryCommand(program);
for (const game of rulebook) game.addCommands?.(program);

// Serving is the default, but a mistyped command must not start a server.
const args = process.argv.slice(2);
const [first] = args;
const namesNoCommand = first === undefined || (first.startsWith('-') && !['-h', '--help'].includes(first));

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync(namesNoCommand ? ['serve', ...args] : args, { from: 'user' });
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 1;
}
