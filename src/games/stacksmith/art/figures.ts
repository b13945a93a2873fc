import type { EnemyId } from '../rules/content/enemies';
import { fox, golem, imp, kettle, moth, owl, toad, witch } from './casters';
import { armour, basilisk, king, queen } from './champions';
import type { Figure } from './figure';

export const FIGURES: Readonly<Record<EnemyId, Figure>> = {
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
};
