import { bestBy } from '../../../../engine/core/arrays';
import type { EnemyId } from './enemies';

/** A computer opponent in versus: the `greedy` bot at a pace, with a cursecaster's face. */
export interface Rival {
  readonly enemy: EnemyId;
  readonly level: string;
  /** Pieces a second. */
  readonly pace: number;
}

export const RIVALS: readonly Rival[] = [
  { enemy: 'imp', level: 'Easy', pace: 0.35 },
  { enemy: 'witch', level: 'Fair', pace: 0.7 },
  { enemy: 'armour', level: 'Hard', pace: 1.2 },
  { enemy: 'king', level: 'Fierce', pace: 2 },
];

export function rivalAt(pace: number): Rival {
  return bestBy(RIVALS, (rival) => -Math.abs(rival.pace - pace));
}
