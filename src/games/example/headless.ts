import type { CareerGame } from '../../engine/career/career';
import type { HeadlessGame } from '../../engine/core/simulation';
import { bots } from './bots/bots';
import { career } from './career';
import { rules } from './rules/rules';
import type { Pig } from './rules/state';

export const example: HeadlessGame<Pig> & CareerGame<Pig> = { rules, bots, career, simSetup: () => ({}) };
