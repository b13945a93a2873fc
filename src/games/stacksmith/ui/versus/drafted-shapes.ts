import { cardOf, startingCards } from '../../rules/bag';
import type { Edition } from '../../rules/editions/edition';
import type { Card, Loadout } from '../../rules/well';

/** The shapes that have been added or boosted. */
export function draftedShapes(edition: Edition, { cards }: Loadout): Card[] {
  return cards.filter(({ shape, halves }) => cardOf(startingCards(edition), shape)?.halves !== halves);
}
