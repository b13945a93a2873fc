import { meanBy, range, sum, uniq } from 'es-toolkit';
import { itemAt } from '../../../../engine/core/arrays';
import { Rng } from '../../../../engine/core/rng';
import type { ShapeId } from '../content/shapes';
import { SHAPE_IDS, SHAPES } from '../content/shapes';
import type { SmithId } from '../content/smiths';
import type { Edition } from '../editions/edition';
import type { Bag, BagChange, Card } from './well';
import { EMPTY_BAG } from './well';

export const SAMPLE_DRAWS = 100;
/** A weight of 1, in halves. */
export const WHOLE = 2;
export const MAX_HALVES = 6;
const HALVES_GAINED = { add: WHOLE, boost: WHOLE, suppress: -1 } as const;

/** The bag of one smith, or of two the mean of theirs. With none, it is the familiar seven. */
export function startingCards(edition: Edition, smiths: readonly SmithId[] = ['founder']): Card[] {
  return SHAPE_IDS.flatMap((shape) => {
    const weight = meanBy(smiths, (id) => edition.smiths[id].bag[shape] ?? 0);
    return weight > 0 ? [{ shape, halves: Math.ceil(weight * WHOLE), augment: null }] : [];
  });
}

/** A bag that deals each shape as often as it is listed. */
export function cardsOf(shapes: readonly ShapeId[]): Card[] {
  return uniq(shapes).map((shape) => ({
    shape,
    halves: shapes.filter((other) => other === shape).length * WHOLE,
    augment: null,
  }));
}

/** Deals each shape as many copies as its weight, and carries a half over to the next refill. */
export function refill(cards: readonly Card[], carried: readonly ShapeId[]): Bag {
  const bag: Bag = { left: [], carried: [] };
  for (const { shape, halves } of cards) {
    let owed = halves + Number(carried.includes(shape));
    for (; owed >= WHOLE; owed -= WHOLE) bag.left.push(shape);
    if (owed > 0) bag.carried.push(shape);
  }
  return bag;
}

export function draw(cards: readonly Card[], from: Bag, rng: Rng): { shape: ShapeId; bag: Bag } {
  let bag = from;
  while (bag.left.length === 0) bag = refill(cards, bag.carried);
  const index = rng.between(0, bag.left.length - 1);
  return {
    shape: itemAt(bag.left, index),
    bag: { left: bag.left.toSpliced(index, 1), carried: bag.carried },
  };
}

export function drawMany(cards: readonly Card[], count: number, rng: Rng): ShapeId[] {
  let bag = EMPTY_BAG;
  return range(count).map(() => {
    const drawn = draw(cards, bag, rng);
    bag = drawn.bag;
    return drawn.shape;
  });
}

/** The same bag and number always give the same sample. It tells nothing of a run's own draws. */
export function sampleOf(cards: readonly Card[], number: number): ShapeId[] {
  return drawMany(cards, SAMPLE_DRAWS, Rng.from(String(number), 'sample'));
}

export function cardOf(cards: readonly Card[], shape: ShapeId): Card | undefined {
  return cards.find((card) => card.shape === shape);
}

/** From 0 to 1: exactly the shape's share of the draws of any two refills in a row. */
export function shareOf(cards: readonly Card[], shape: ShapeId): number {
  return (cardOf(cards, shape)?.halves ?? 0) / sum(cards.map(({ halves }) => halves));
}

/** Why a change cannot be made, or null if it can. */
export function whyNotChange(
  edition: Edition,
  cards: readonly Card[],
  { type, shape }: BagChange,
): string | null {
  const card = cardOf(cards, shape);
  const { name } = SHAPES[shape];
  if (type === 'add') {
    if (card) return `${name} is already in the bag.`;
    return cards.length < edition.tuning.maxShapes
      ? null
      : `A bag holds at most ${edition.tuning.maxShapes} shapes.`;
  }
  if (!card) return `${name} is not in the bag.`;
  const halves = card.halves + HALVES_GAINED[type];
  if (halves > MAX_HALVES) return `A weight stops at ${MAX_HALVES / WHOLE}.`;
  return halves < 1 ? 'Suppress stops at weight ½.' : null;
}

export function withChange(cards: readonly Card[], { type, shape }: BagChange): Card[] {
  if (type === 'add') return [...cards, { shape, halves: HALVES_GAINED.add, augment: null }];
  return cards.map((card) =>
    card.shape === shape ? { ...card, halves: card.halves + HALVES_GAINED[type] } : card,
  );
}

export function without(cards: readonly Card[], shape: ShapeId): Card[] {
  return cards.filter((card) => card.shape !== shape);
}
