import type { Edition } from './editions/edition';
import { isChallenge } from './setup';
import type { Setup } from './setup';

export interface Level {
  readonly colours: number;
  /** The least and most tiles in a dealt stack. */
  readonly heights: readonly [number, number];
  /** The points that finish the level; infinite in a mode without levels. */
  readonly target: number;
  /** The chance that a dealt stack has a wild on top. */
  readonly wilds: number;
  /** How many frozen stacks and stones the board starts with. */
  readonly frozen: number;
  readonly stones: number;
}

export function hasLevels(setup: Setup): boolean {
  return setup.mode === 'classic' || isChallenge(setup);
}

export function levelOf(edition: Edition, setup: Setup, level: number): Level {
  if (!hasLevels(setup)) return edition.levels.hotseat;
  return isChallenge(setup) ? edition.levels.challenge(level) : edition.levels.classic(setup, level);
}
