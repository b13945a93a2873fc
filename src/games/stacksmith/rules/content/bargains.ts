import { difference, sortBy, union } from 'es-toolkit';
import { bestBy, keysOf } from '../../../../engine/core/arrays';
import { refuse, type Refusal } from '../../../../engine/core/contract';
import { cardOf, MAX_HALVES, WHOLE, without } from '../well/bag';
import type { Card, Loadout } from '../well/well';
import type { RelicId } from './relics';
import type { ShapeId } from './shapes';
/** What is drawn for a bargain as it is reached, and shown before it is struck. */
export interface Goods {
  readonly relics: readonly RelicId[];
  readonly shape: ShapeId;
}

/** What a bargain may change. */
export interface Holdings extends Loadout {
  readonly money: number;
  readonly hasSecondChance: boolean;
}

export interface Bargain {
  readonly name: string;
  readonly greeting: string;
  /** How many relics it offers, and whether they are boss relics. */
  readonly relics?: number;
  readonly isBossRelic?: boolean;
  readonly offersShape?: boolean;
  readonly gain: string;
  readonly cost: string;
  /** The holdings after the trade, or why it cannot be made. */
  strike(holdings: Holdings, goods: Goods): Holdings | Refusal;
}

const MOST_SCARS = 8;
const FEWEST_SHAPES = 5;
const NO_RELIC = refuse('You have no relic to give.');

function gaining(holdings: Holdings, { relics }: Goods): Holdings {
  return { ...holdings, relics: [...holdings.relics, ...relics] };
}

function scarred(holdings: Holdings, scars: number): Holdings | Refusal {
  if (holdings.scars + scars > MOST_SCARS) return refuse('You cannot bear that many more scars.');
  return { ...holdings, scars: holdings.scars + scars };
}

function withCards(holdings: Holdings, cards: Card[]): Holdings | Refusal {
  return cards.length < FEWEST_SHAPES
    ? refuse(`A bag keeps at least ${FEWEST_SHAPES} shapes.`)
    : { ...holdings, cards };
}

/** Adds weight to a shape, which joins the bag if it is not there. */
function weighted(cards: readonly Card[], shape: ShapeId, halves: number): Card[] {
  const card = cardOf(cards, shape);
  if (!card) return [...cards, { shape, halves, augment: null }];
  return cards.map((other) =>
    other === card ? { ...card, halves: Math.min(MAX_HALVES, card.halves + halves) } : other,
  );
}

const TABLE = {
  bloodPrice: {
    name: 'The Blood Price',
    greeting: 'It only wants a little of you.',
    relics: 1,
    gain: 'Take this relic.',
    cost: 'Gain three scars.',
    strike: (holdings, goods) => scarred(gaining(holdings, goods), 3),
  },
  pawnbroker: {
    name: 'The Pawnbroker',
    greeting: 'You were hardly using it.',
    gain: 'Take $3,000.',
    cost: 'Give up your newest relic.',
    strike: (holdings) =>
      holdings.relics.length > 0
        ? { ...holdings, relics: holdings.relics.slice(0, -1), money: holdings.money + 3000 }
        : NO_RELIC,
  },
  swapMeet: {
    name: 'The Swap Meet',
    greeting: 'Two for one. Don’t ask where I got them.',
    relics: 2,
    gain: 'Take both of these relics.',
    cost: 'Give up your first relic.',
    strike: (holdings, goods) =>
      holdings.relics.length > 0
        ? gaining({ ...holdings, relics: holdings.relics.slice(1) }, goods)
        : NO_RELIC,
  },
  tomb: {
    name: 'The Old King’s Tomb',
    greeting: 'Traveller, leave your purse and take my burden.',
    relics: 1,
    isBossRelic: true,
    gain: 'Take this boss relic.',
    cost: 'Leave all your money.',
    strike: (holdings, goods) => gaining({ ...holdings, money: 0 }, goods),
  },
  gambler: {
    name: 'The Gambler',
    greeting: 'You don’t look like someone who loses.',
    gain: 'Double your money.',
    cost: 'Give up your second chance.',
    strike: (holdings) =>
      holdings.hasSecondChance
        ? { ...holdings, money: holdings.money * 2, hasSecondChance: false }
        : refuse('You have no second chance to stake.'),
  },
  scrapDealer: {
    name: 'The Scrap Dealer',
    greeting: 'I’ll clear those out. Mind, my cart leaks.',
    gain: 'Retire the two shapes that your bag deals least.',
    cost: 'A Clinker joins your bag, at weight ½.',
    strike(holdings) {
      const least = sortBy(holdings.cards, ['halves']).slice(0, 2);
      return withCards(holdings, weighted(difference(holdings.cards, least), 'clinker', 1));
    },
  },
  wholesaler: {
    name: 'The Wholesaler',
    greeting: 'Long pieces are last year’s fashion.',
    offersShape: true,
    gain: 'This shape joins your bag at weight 2, and is Keen.',
    cost: 'Retire I.',
    strike(holdings, { shape }) {
      if (!cardOf(holdings.cards, 'I')) return refuse('Your bag has no I.');
      return withCards(holdings, [
        ...without(holdings.cards, 'I'),
        { shape, halves: WHOLE * 2, augment: 'keen' },
      ]);
    },
  },
  alchemist: {
    name: 'The Alchemist',
    greeting: 'Iron into quicksilver, and gold into my pocket.',
    gain: 'The shape that your bag deals most becomes Molten.',
    cost: 'Pay half your money. It loses any other augment.',
    strike({ cards, money, ...rest }) {
      const most = bestBy(cards, ({ halves }) => halves);
      const molten = cards.map((card): Card => (card === most ? { ...card, augment: 'molten' } : card));
      return { ...rest, cards: molten, money: Math.floor(money / 2) };
    },
  },
  grinder: {
    name: 'The Knife Grinder',
    greeting: 'Edges ground! The sweepings go in your bag.',
    gain: 'Every shape with no augment becomes Keen.',
    cost: 'Two Clinkers join every bagful.',
    strike(holdings) {
      const keen = holdings.cards.map((card): Card => ({ ...card, augment: card.augment ?? 'keen' }));
      return withCards(holdings, weighted(keen, 'clinker', WHOLE * 2));
    },
  },
  surgeon: {
    name: 'The Surgeon',
    greeting: 'You will heal. A little crooked, perhaps.',
    gain: 'Lose all your scars, and take a Patch Kit.',
    cost: 'S and Z each gain a weight.',
    strike: ({ cards, upgrades, ...rest }) => ({
      ...rest,
      scars: 0,
      upgrades: union(upgrades, ['patchKit']),
      cards: weighted(weighted(cards, 'S', WHOLE), 'Z', WHOLE),
    }),
  },
  leveller: {
    name: 'The Leveller',
    greeting: 'No shape is better than another.',
    relics: 1,
    gain: 'Take this relic.',
    cost: 'Every weight in your bag becomes 1.',
    strike: (holdings, goods) =>
      gaining({ ...holdings, cards: holdings.cards.map((card) => ({ ...card, halves: WHOLE })) }, goods),
  },
  outfitter: {
    name: 'The Outfitter',
    greeting: 'Everything a smith needs. It pinches at first.',
    gain: 'Take a Hold Socket, a Hex Umbrella and a Long Lens.',
    cost: 'Gain four scars.',
    strike: (holdings) =>
      scarred(
        { ...holdings, upgrades: union(holdings.upgrades, ['holdSocket', 'hexUmbrella', 'longLens']) },
        4,
      ),
  },
} satisfies Record<string, Bargain>;

export type BargainId = keyof typeof TABLE;
export const BARGAINS: Readonly<Record<BargainId, Bargain>> = TABLE;
export const BARGAIN_IDS = keysOf(BARGAINS);
