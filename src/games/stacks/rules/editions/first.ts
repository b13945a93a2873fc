import { LEVELS } from '../content/levels';
import { PUZZLES } from '../content/puzzles';
import { TUNING } from '../content/tuning';
import { TUTORIAL } from '../content/tutorial';
import type { Edition } from './edition';

export const first: Edition = {
  version: 1,
  levels: LEVELS,
  puzzles: PUZZLES,
  tutorial: TUTORIAL,
  tuning: TUNING,
};
