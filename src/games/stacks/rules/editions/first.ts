import { derive } from '../../../../engine/core/editions';
import { second } from './second';

export const first = derive(second, {
  journey: [],
  // Nothing multiplied a burst, so Challenge asked for fewer points.
  tuning: { multipliesChains: false },
  levels: { challenge: (level) => ({ ...second.levels.challenge(level), target: 150 + 30 * level }) },
});
