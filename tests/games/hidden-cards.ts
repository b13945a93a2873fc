import * as z from 'zod';
import { refuse, sharesByScore } from '../../src/engine/core/contract';
import { Rng } from '../../src/engine/core/rng';

const DECK = ['ace', 'bell', 'crown', 'drum', 'egg', 'fox', 'gem', 'harp', 'ink', 'jar', 'kite', 'lamp'];
const HAND = 2;

const cards = z.array(z.enum(DECK));
const isOver = (state) => state.hands.every((hand) => hand.length === 0);

function settleTrick(state) {
  const [first, second] = state.table;
  const winner = first > second ? 0 : 1;
  const drawn = state.deck.slice(0, 2);
  return {
    state: {
      hands: state.hands.map((hand, seat) => [...hand, ...drawn.slice(seat, seat + 1)]),
      deck: state.deck.slice(2),
      table: [null, null],
      played: [...state.played, first, second],
      tricks: state.tricks.map((count, seat) => count + Number(seat === winner)),
    },
    events: [
      { type: 'trick', cards: state.table },
      ...drawn.map((card, seat) => ({ type: 'card', seat, card })),
    ],
  };
}

/** Both players lay a card face down at the same time; the later in the alphabet takes the trick. */
const rules = {
  id: 'hidden-cards',
  version: 1,
  schemas: {
    setup: z.strictObject({}),
    state: z.strictObject({
      hands: z.array(cards),
      deck: cards,
      played: cards,
      table: z.array(z.enum(DECK).nullable()),
      tricks: z.array(z.int()),
    }),
    move: z.strictObject({ card: z.enum(DECK) }),
  },
  seats: () => 2,
  start(_setup, seed) {
    const deck = Rng.from(seed, 'deck').shuffled(DECK);
    const hands = [deck.splice(0, HAND), deck.splice(0, HAND)];
    return { hands, deck, table: [null, null], played: [], tricks: [0, 0] };
  },
  apply(state, seat, { card }) {
    if (state.table[seat] !== null) return refuse('You have already laid a card.');
    if (!state.hands[seat].includes(card)) return refuse('You do not hold that card.');
    const hand = state.hands[seat].filter((held) => held !== card);
    const laid = { ...state, hands: state.hands.with(seat, hand), table: state.table.with(seat, card) };
    return laid.table.includes(null)
      ? { state: laid, events: [{ type: 'card', seat, card }] }
      : settleTrick(laid);
  },
  waitingOn: (state) => (isOver(state) ? [] : [0, 1].filter((seat) => state.table[seat] === null)),
  standing: (state) => ({
    scores: state.tricks,
    progress: state.played.length / 2,
    summary: state.tricks.join(' to '),
    result: isOver(state) ? { reason: 'The cards ran out.', shares: sharesByScore(state.tricks) } : null,
  }),
  view: ({ hands, deck, table, ...open }, viewer) => ({
    ...open,
    hands: hands.map((hand, seat) => (seat === viewer ? hand : hand.map(() => '?'))),
    table: table.map((card, seat) => (seat === viewer || card === null ? card : '?')),
    deck: deck.map(() => '?'),
  }),
  viewEvent: (event, viewer) => (event.type === 'card' && event.seat !== viewer ? null : event),
  imagine(view, seed) {
    const seen = [...view.played, ...view.table, ...view.hands.flat()];
    const unseen = Rng.from(seed, 'deck').shuffled(DECK.filter((card) => !seen.includes(card)));
    const invent = (shown) => shown.map((card) => (card === '?' ? unseen.pop() : card));
    return { ...view, hands: view.hands.map(invent), table: invent(view.table), deck: invent(view.deck) };
  },
};

export const hiddenCards = {
  rules,
  bots: {
    random: { choose: ({ view, seat, rng }) => ({ card: rng.pick(view.hands[seat]) }) },
    greedy: { choose: ({ view, seat }) => ({ card: view.hands[seat].toSorted().at(-1) }) },
  },
  simSetup: () => ({}),
};
