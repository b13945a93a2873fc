import { JOURNEY } from '../content/journey';
import { SHORT_GAME } from '../content/journey/short-game';
import { LEVELS } from '../content/levels';
import { PUZZLES } from '../content/puzzles';
import { TUNING } from '../content/tuning';
import { TUTORIAL } from '../content/tutorial';
import type { Edition } from './edition';

export const second: Edition = {
  version: 2,
  levels: LEVELS,
  journey: JOURNEY,
  short: SHORT_GAME,
  puzzles: PUZZLES,
  tutorial: TUTORIAL,
  tuning: TUNING,
};
