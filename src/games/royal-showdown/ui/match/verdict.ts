import type { Colour, Ending } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';

/** Who won, without the how. `sides` are those played from this screen. */
export function verdictOf({ winner }: Ending, sides: readonly Colour[]): string {
  if (!winner) return 'Draw';
  if (sides.length !== 1) return `${SIDE_NAMES[winner]} wins`;
  return sides.includes(winner) ? 'You win' : 'You lose';
}
