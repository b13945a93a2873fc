import type { CareerGame } from '../../engine/career/career';
import type { HeadlessGame } from '../../engine/core/simulation';
import { bots } from './bots/bots';
import { career } from './career';
import { rules } from './rules/rules';
import type { Stacks } from './rules/state';

const SIM_LAST_LEVEL = 100;

export const stacks: HeadlessGame<Stacks> & CareerGame<Stacks> = {
  rules,
  bots,
  career,
  simSetup: (named) => (named > 1 ? { mode: 'hotseat' } : { stopAt: SIM_LAST_LEVEL }),
  measure: ({ tally, scores }) => ({
    placements: tally.placements,
    score: Math.max(...scores),
    powerUps: tally.earned,
  }),
};
