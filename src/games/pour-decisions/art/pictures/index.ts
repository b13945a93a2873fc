import type { CatalystId } from '../../rules/content/catalysts';
import type { Drawing } from '../Picture';
import { clockwork } from './clockwork';
import { combustion } from './combustion';
import { corrosion } from './corrosion';
import { demolition } from './demolition';
import { economy } from './economy';
import { growth } from './growth';
import { strata } from './strata';
import { thermal } from './thermal';
import { variety } from './variety';

export { bosses as BOSS_PICTURES } from './bosses';
export { fittings as FITTING_PICTURES } from './fittings';
export { goods as GOOD_PICTURES } from './goods';
export { tools as TOOL_PICTURES } from './tools';
export { upgrades as UPGRADE_PICTURES } from './upgrades';

export const CATALYST_PICTURES: Readonly<Record<CatalystId, Drawing>> = {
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
