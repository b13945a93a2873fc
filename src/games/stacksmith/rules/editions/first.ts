import { derive } from '../../../../engine/core/editions';
import { second } from './second';

export const first = derive(second, {
  // "Best combo" stopped at the step where the bonus does.
  tuning: { mostComboRecorded: 8 },
});
