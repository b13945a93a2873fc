import type { EnemyId } from '../rules/content/enemies';
import { fox, golem, imp, kettle, moth, owl, toad, witch } from './casters';
import { armour, basilisk, king, queen } from './champions';
import type { Figure } from './figure';
import { moon, sun } from './smiths';

export type FigureId = EnemyId | 'sun' | 'moon';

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
  sun,
  moon,
};
