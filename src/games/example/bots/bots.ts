import { itemAt } from '../../../engine/core/arrays';
import type { Bots } from '../../../engine/core/bot';
import { editionOf } from '../rules/editions';
import type { Pig } from '../rules/state';

/** A roll gains 4 five times in six and loses everything once, so it breaks even with 20 at risk. */
const BREAK_EVEN = 20;

export const bots: Bots<Pig> = {
  random: { choose: ({ view, rng }) => (view.atRisk > 0 && rng.chance(0.5) ? 'bank' : 'roll') },
  greedy: {
    choose({ view, seat }) {
      const needed = editionOf(view).tuning.target - itemAt(view.scores, seat);
      return view.atRisk >= Math.min(BREAK_EVEN, needed) ? 'bank' : 'roll';
    },
  },
};
