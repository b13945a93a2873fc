import { itemAt } from '../../../../../engine/core/arrays';
import type { JourneyLevel } from '../../journey/level';
import { CLOCKWORK } from './clockwork';
import { DESERT } from './desert';
import { GLACIER } from './glacier';
import { HARBOUR } from './harbour';
import { MEADOW } from './meadow';
import { TERMS } from './terms';
import { VOLCANO } from './volcano';

/** In each world the first level is easy, every fifth is hard, and the one after that is easy again. */
export const JOURNEY: readonly JourneyLevel[] = [MEADOW, HARBOUR, GLACIER, DESERT, VOLCANO, CLOCKWORK]
  .flat()
  .map((design, index) => ({ ...design, terms: itemAt(TERMS, index) }));
