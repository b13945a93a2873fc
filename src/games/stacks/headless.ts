import type { CareerGame } from '../../engine/career/career';
import type { HeadlessGame } from '../../engine/core/simulation';
import { bots } from './bots/bots';
import { career } from './career';
import { starsOf } from './rules/ending';
import { rules } from './rules/rules';
import type { Stacks } from './rules/state';

const SIM_LAST_LEVEL = 100;

export const stacks: HeadlessGame<Stacks> & CareerGame<Stacks> = {
  rules,
  bots,
  career,
  simSetup: (named) => (named > 1 ? { mode: 'hotseat' } : { stopAt: SIM_LAST_LEVEL }),
  measure: (state) => ({
    placements: state.tally.placements,
    score: Math.max(...state.scores),
    powerUps: state.tally.earned,
    ...(state.journey && !state.setup.short && { stars: starsOf(state) }),
  }),
};
