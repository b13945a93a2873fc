import { sum } from 'es-toolkit';
import { MATERIALS } from '../materials';
import { reactionsIn } from '../reactions';
import { catalystsOf, factor } from './catalyst';

export const economy = catalystsOf('economy', {
  tipJar: {
    name: 'Tip Jar',
    rarity: 'common',
    role: 'economy',
    power: 4,
    text: (kinds) => `Earn $2 for a pour with ${kinds} or more kinds of reaction.`,
    score: (pour, { power }) => pour.kinds >= power && { money: 2 },
  },
  corkscrew: {
    name: 'Corkscrew',
    rarity: 'common',
    role: 'economy',
    power: 1,
    text: (money) => `Earn $${money} for each unused redraw at the end of a round.`,
    payout: (_, { redraws }, { power }) => redraws * power,
  },
  fatPurse: {
    name: 'Fat Purse',
    rarity: 'common',
    role: 'payoff',
    power: 8,
    text: (chips) => `+${chips} chips for every dollar you hold.`,
    score: ({ run }, { power }) => ({ chips: run.money * power }),
  },
  foolsGold: {
    name: 'Fool’s Gold',
    rarity: 'uncommon',
    role: 'enabler',
    price: 4,
    reacts: reactionsIn('alchemy'),
    text: () => 'Every poured liquid carries a trace of quicksilver.',
    jet(jet) {
      if (MATERIALS[jet.material].motion === 'liquid') jet.traces.push('quicksilver');
    },
  },
  dragonsHoard: {
    name: 'Dragon’s Hoard',
    rarity: 'rare',
    role: 'payoff',
    power: 0.06,
    text: (times) => `×1 mult, plus ×${times} for every dollar you hold.`,
    score: ({ run }, { power }) => ({ times: factor(1 + run.money * power) }),
  },
  goldPan: {
    name: 'Gold Pan',
    rarity: 'common',
    role: 'enabler',
    reacts: ['pan'],
    power: 2,
    text: (money) => `Water pans sand, mud and stone for gold. Pan pays $${money}.`,
    laws({ reactions }) {
      reactions.pan.actors.push('water');
    },
    score: (pour, { power }) => pour.has('pan') && { money: power },
  },
  piggyBank: {
    name: 'Piggy Bank',
    rarity: 'common',
    role: 'economy',
    power: 1,
    text: (money) => `Earn $${money} more for each unused pour.`,
    payout: (_, { spare }, { power }) => spare * power,
  },
  receipts: {
    name: 'Receipts',
    rarity: 'common',
    role: 'payoff',
    power: 3,
    text: (dollars) => `+1 mult for every $${dollars} that your catalysts cost.`,
    score: ({ run }, { power }) => ({ mult: Math.floor(sum(run.catalysts.map(({ paid }) => paid)) / power) }),
  },
  moneylender: {
    name: 'Moneylender',
    rarity: 'uncommon',
    role: 'economy',
    power: 4,
    text: (dollars) => `Earn $1 a round for every $${dollars} you hold, up to $8.`,
    payout: ({ money }, _, { power }) => Math.min(8, Math.floor(money / power)),
  },
  midas: {
    name: 'Midas Touch',
    rarity: 'uncommon',
    role: 'bridge',
    reacts: ['bake', 'quench'],
    power: 3,
    text: (money) => `Bake and Quench make gold instead of stone, and pay $${money}.`,
    laws({ reactions: { bake, quench } }) {
      bake.makes = 'gold';
      quench.makes = 'gold';
    },
    score: (pour, { power }) => (pour.has('bake') || pour.has('quench')) && { money: power },
  },
  gambler: {
    name: 'Gambler’s Die',
    rarity: 'uncommon',
    role: 'payoff',
    power: 0.08,
    text: (times) => `×1.25 mult, plus ×${times} for each shop reroll this run.`,
    score: ({ run }, { power }) => ({ times: 1.25 + run.rerolls * power }),
  },
  burntOffering: {
    name: 'Burnt Offering',
    rarity: 'rare',
    role: 'payoff',
    power: 2.25,
    text: (times) => `×${times} mult, at a cost of $1 a pour.`,
    score: ({ run }, { power }) => run.money > 0 && { times: power, money: -1 },
  },
  philosophersStone: {
    name: 'Philosopher’s Stone',
    rarity: 'legendary',
    role: 'enabler',
    power: 30,
    text: (cells) => `Every reaction leaves some gold. ×2 mult, plus ×1 for every ${cells} gold.`,
    laws({ reactions }) {
      for (const recipe of Object.values(reactions)) recipe.dregs = 'gold';
    },
    score: (pour, { power }) => ({ times: 2 + Math.floor(pour.left('gold') / power) }),
  },
});
