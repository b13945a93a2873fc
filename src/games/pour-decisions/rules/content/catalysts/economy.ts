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
    power: 3,
    text: (chips) => `+${chips} chips for every dollar you hold.`,
    score: ({ run }, { power }) => ({ chips: run.money * power }),
  },
  foolsGold: {
    name: 'Fool’s Gold',
    rarity: 'uncommon',
    role: 'enabler',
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
    power: 0.04,
    text: (times) => `×1 mult, plus ×${times} for every dollar you hold.`,
    score: ({ run }, { power }) => ({ times: factor(1 + run.money * power) }),
  },
});
