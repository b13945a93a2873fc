import { itemAt } from '../../../../engine/core/arrays';
import type { Catalyst } from '../content/catalysts/catalyst';
import type { Gain, Rack, Self } from '../content/effect';
import type { Edition } from '../editions/edition';
import type { Held } from '../state';
import type { PourFacts } from './pour-facts';

/** Whether it matters where in the rack this catalyst stands. */
export function isPositional(catalyst: Catalyst): boolean {
  return 'react' in catalyst || 'afterRound' in catalyst;
}

function selfOf({ power = 0 }: Catalyst, { charge }: Held): Self {
  return { power, charge };
}

function counts({ chips = 0, mult = 0, times = 1, money = 0 }: Gain): boolean {
  return chips !== 0 || mult !== 0 || times !== 1 || money !== 0;
}

/**
 * Scores the catalysts in two passes: each on its own, and then, from first to last, those that act on others.
 * Returns what each scored, and the catalysts with what they have stored up.
 */
export function scoreRack(pour: PourFacts): { gains: (readonly Gain[])[]; held: Held[] } {
  const { edition, run, terms } = pour.kit;
  const cards = run.catalysts.map(({ id }) => edition.catalysts[id]);
  const working = [...cards.entries()].slice(terms.silenced);
  const held = [...run.catalysts];
  const gains = cards.map((): readonly Gain[] => []);
  const selfAt = (place: number): Self => selfOf(itemAt(cards, place), itemAt(held, place));
  const rackAt = (place: number): Rack => ({ place, slots: terms.slots, cards, gains });

  for (const [place, card] of working) {
    if (card.grow) held[place] = { ...itemAt(held, place), charge: card.grow(pour, selfAt(place)) };
    const gain = card.score?.(pour, selfAt(place));
    if (gain && counts(gain)) gains[place] = [gain];
  }
  for (const [place, card] of working) {
    if (card.feed) held[place] = { ...itemAt(held, place), charge: card.feed(rackAt(place), selfAt(place)) };
    if (card.react) gains[place] = card.react(rackAt(place), pour, selfAt(place)).filter(counts);
    if (card.mutes && gains[place + card.mutes]) gains[place + card.mutes] = [];
  }
  return { gains, held };
}

/** The catalysts once each has done what it does after a round. */
export function rackAfterRound(edition: Edition, catalysts: Held[]): Held[] {
  let held = catalysts;
  for (let place = 0; place < held.length; place++) {
    const card = edition.catalysts[itemAt(held, place).id];
    held = card.afterRound?.(held, place, selfOf(card, itemAt(held, place))) ?? held;
  }
  return held;
}

export function reordered(catalysts: readonly Held[], from: number, to: number): Held[] {
  return catalysts.toSpliced(from, 1).toSpliced(to, 0, itemAt(catalysts, from));
}
