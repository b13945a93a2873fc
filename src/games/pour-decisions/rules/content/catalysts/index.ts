import { keysOf } from '../../../../../engine/core/arrays';
import { clockwork } from './clockwork';
import { combustion } from './combustion';
import { corrosion } from './corrosion';
import { demolition } from './demolition';
import { economy } from './economy';
import { growth } from './growth';
import { strata } from './strata';
import { thermal } from './thermal';
import { variety } from './variety';

export const CATALYSTS = {
  ...combustion,
  ...demolition,
  ...thermal,
  ...corrosion,
  ...growth,
  ...strata,
  ...economy,
  ...variety,
  ...clockwork,
};

export type CatalystId = keyof typeof CATALYSTS;
export const CATALYST_IDS = keysOf(CATALYSTS);
