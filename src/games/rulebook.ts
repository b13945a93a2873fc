import type { Command } from 'commander';
import type { Career } from '../engine/career/career';
import type { HeadlessGame } from '../engine/core/simulation';
import { harvestHallow } from './harvest-hallow/headless';
import { pourDecisions } from './pour-decisions/headless';
import { royalShowdown } from './royal-showdown/headless';
import { stacks } from './stacks/headless';
import { stacksmith } from './stacksmith/headless';

export interface RulebookEntry extends HeadlessGame {
  readonly career: Career;
  /** Adds the game's own commands to `pentacade`. */
  addCommands?(program: Command): void;
}

/** Every game, for the server and the command line. Nothing reached from here needs a browser. */
export const rulebook: readonly RulebookEntry[] = [
  stacks,
  stacksmith,
  royalShowdown,
  harvestHallow,
  pourDecisions,
];

export const onlineGames = rulebook.flatMap(({ rules, online }) => (online ? [{ rules, online }] : []));
