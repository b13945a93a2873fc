import type { Edition } from '../../rules/editions/edition';
import { cardOf, startingCards } from '../../rules/well/bag';
import type { Card, Loadout } from '../../rules/well/well';

/** The shapes that have been added or boosted. */
export function draftedShapes(edition: Edition, { cards }: Loadout): Card[] {
  return cards.filter(({ shape, halves }) => cardOf(startingCards(edition), shape)?.halves !== halves);
}
