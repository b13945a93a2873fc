import type { Ending } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';

/** Who won, without the how. */
export function verdictOf({ winner }: Ending): string {
  return winner ? `${SIDE_NAMES[winner]} wins` : 'Draw';
}
