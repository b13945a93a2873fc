import { cardOf, STARTING_CARDS } from '../../rules/bag';
import type { Card, Loadout } from '../../rules/well';

/** The shapes that have been added or boosted. */
export function draftedShapes({ cards }: Loadout): Card[] {
  return cards.filter(({ shape, halves }) => cardOf(STARTING_CARDS, shape)?.halves !== halves);
}
