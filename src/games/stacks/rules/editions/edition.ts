import type { Levels } from '../content/levels';
import type { Tuning } from '../content/tuning';
import type { JourneyLevel, ShortGame } from '../journey/level';
import type { Scenario } from '../scenario';

/** Everything that the rules, bots and screens of one rules version draw on. */
export interface Edition {
  readonly version: number;
  readonly levels: Levels;
  readonly journey: readonly JourneyLevel[];
  readonly short: ShortGame;
  readonly puzzles: readonly Scenario[];
  readonly tutorial: Scenario;
  readonly tuning: Tuning;
}
