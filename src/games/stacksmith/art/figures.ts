import type { EnemyId } from '../rules/content/enemies';
import type { SmithId } from '../rules/content/smiths';
import { fox, golem, imp, kettle, moth, owl, toad, witch } from './casters';
import { armour, basilisk, king, queen } from './champions';
import type { Figure } from './figure';
import { moon, sun } from './smiths';

import * as dwellers from './dwellers';
import * as trades from './trades';

export type FigureId = EnemyId | SmithId | 'sun' | 'moon';

export const FIGURES: Readonly<Record<FigureId, Figure>> = {
  imp,
  toad,
  moth,
  witch,
  fox,
  golem,
  owl,
  kettle,
  armour,
  basilisk,
  king,
  queen,
  ...dwellers,
  ...trades,
  sun,
  moon,
};
