import { keysOf } from '../../../../engine/core/arrays';
import { countOf, describe, goods } from '../goods';
import type { Goods } from '../goods';
import { cardsOf } from './cards';
import type { EventOption, Holdings, Powers, VillageEvent } from './cards';
import { addsTo, rewardsBuilding, saves } from './effects';

type Effect = Omit<VillageEvent, 'name' | 'flavour'>;

function allRound({ text, ...powers }: Powers & { text: string }): Effect {
  return { powers, text: `${text.replace(/\.$/, '')}, for the round.` };
}

function allGain(parts: Partial<Goods>): Effect {
  const gain = goods(parts);
  return { strikes: () => ({ gain }), text: `Each clan gains ${describe(gain)}.` };
}

function lowestGain(who: string, rate: (clan: Holdings) => number, parts: Partial<Goods>): Effect {
  const gain = goods(parts);
  return {
    strikes: (clan, all) => (all.every((other) => rate(other) >= rate(clan)) ? { gain } : {}),
    text: `The clans with the ${who} gain ${describe(gain)}.`,
  };
}

export function describeOption({ pay, lose, gain }: EventOption): string {
  if (pay) return gain ? `trade ${describe(pay)} for ${describe(gain)}` : `pay ${describe(pay)}`;
  if (lose) return `lose ${describe(lose)}`;
  return gain ? `gain ${describe(gain)}` : 'keep what you have';
}

function choice(...options: EventOption[]): Effect {
  return { options, text: `Choose: ${options.map(describeOption).join(', or ')}.` };
}

export const EVENTS = cardsOf<VillageEvent>()({
  goldenMorning: {
    name: 'Golden Morning',
    flavour: 'The hedges hang heavy with fruit.',
    ...allGain({ food: 1, herbs: 1 }),
  },
  nightGale: {
    name: 'Night Gale',
    flavour: 'By dawn the lanes are full of branches.',
    ...allGain({ wood: 2 }),
  },
  rockslide: {
    name: 'Rockslide',
    flavour: 'Nobody was hurt, and the hill is a little shorter.',
    ...allGain({ stone: 1, coins: 1 }),
  },
  bumperCrop: {
    name: 'Bumper Crop',
    flavour: 'Even the old stumps are sprouting.',
    pileGrowth: 2,
    text: 'Every pile grows twice as the round opens.',
  },
  softRain: {
    name: 'Soft Rain',
    flavour: 'The whole wood smells of mint.',
    ...allRound(addsTo('food', { herbs: 1 })),
  },
  mushroomFlush: {
    name: 'Mushroom Flush',
    flavour: 'There is supper under every log.',
    ...allRound(addsTo('wood', { food: 2 })),
  },
  glintingSeam: {
    name: 'Glinting Seam',
    flavour: 'Something shines between the rocks.',
    ...allRound(addsTo('stone', { coins: 2 })),
  },
  manyPaws: {
    name: 'Many Paws',
    flavour: 'The cousins have come, and brought their saws.',
    ...allRound(saves({ wood: 1 })),
  },
  visitingMoles: {
    name: 'Visiting Moles',
    flavour: 'They dig foundations for the fun of it.',
    ...allRound(saves({ stone: 1 })),
  },
  housewarming: {
    name: 'Housewarming',
    flavour: 'No new door goes without a pie.',
    ...allRound(rewardsBuilding({ food: 2 })),
  },
  kindNeighbours: {
    name: 'Kind Neighbours',
    flavour: 'A bundle is left on the smallest doorstep.',
    ...lowestGain('fewest buildings', ({ buildings }) => buildings.length, { wood: 1, stone: 1 }),
  },
  soupKitchen: {
    name: 'Soup Kitchen',
    flavour: 'The big pot comes out for those who need it.',
    ...lowestGain('fewest goods', (clan) => countOf(clan.goods), { food: 2 }),
  },
  magpies: {
    name: 'Magpies',
    flavour: 'They only visit the fullest purses.',
    strikes: (clan) => ({ lose: goods({ coins: Math.floor(clan.goods.coins / 2) }) }),
    text: 'Each clan loses half its Coins, rounded down.',
  },
  woodworm: {
    name: 'Woodworm',
    flavour: 'Use your timber, before something else does.',
    strikes: (clan) => ({ lose: goods({ wood: Math.max(0, clan.goods.wood - 2) }) }),
    text: 'Each clan loses any Wood it has beyond 2.',
  },
  coldSnap: {
    name: 'Cold Snap',
    flavour: 'There is ice on the water butt.',
    ...choice(
      { label: 'Stoke the fire', pay: goods({ wood: 1 }) },
      { label: 'Eat to keep warm', lose: goods({ food: 2 }) },
    ),
  },
  sniffles: {
    name: 'The Sniffles',
    flavour: 'It started with one small sneeze.',
    ...choice(
      { label: 'Brew a remedy', pay: goods({ herbs: 1 }) },
      { label: 'Send for the doctor', lose: goods({ coins: 2 }) },
    ),
  },
  pedlar: {
    name: 'The Pedlar',
    flavour: 'A toad with a handcart, and a price for everything.',
    ...choice(
      { label: 'Buy supplies', pay: goods({ coins: 2 }), gain: goods({ wood: 2, stone: 1 }) },
      { label: 'Buy a hamper', pay: goods({ coins: 2 }), gain: goods({ food: 3 }) },
      { label: 'Wave him on' },
    ),
  },
  hungryPilgrim: {
    name: 'Hungry Pilgrim',
    flavour: 'She has walked a long way, and pays her debts.',
    ...choice(
      { label: 'Share your supper', pay: goods({ food: 1 }), gain: goods({ herbs: 1, coins: 2 }) },
      { label: 'Wish her well' },
    ),
  },
  harvestFair: {
    name: 'Harvest Fair',
    flavour: 'Everyone wins something at the turnip toss.',
    ...choice(
      { label: 'The prize marrow', gain: goods({ food: 2 }) },
      { label: 'The posy', gain: goods({ herbs: 1, coins: 1 }) },
      { label: 'The doorstop', gain: goods({ stone: 1, coins: 1 }) },
    ),
  },
  riverBarge: {
    name: 'River Barge',
    flavour: 'The otters will swap cargo until noon.',
    ...choice(
      { label: 'Load timber', pay: goods({ wood: 1 }), gain: goods({ stone: 2 }) },
      { label: 'Load stone', pay: goods({ stone: 1 }), gain: goods({ food: 3 }) },
      { label: 'Watch it pass' },
    ),
  },
});

export type EventId = keyof typeof EVENTS;
export const EVENT_IDS = keysOf(EVENTS);
