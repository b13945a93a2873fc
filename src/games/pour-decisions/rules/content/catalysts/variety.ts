import { catalystsOf } from './catalyst';

export const variety = catalystsOf('variety', {
  dominoes: {
    name: 'Dominoes',
    rarity: 'common',
    role: 'payoff',
    power: 2,
    text: (mult) => `+${mult} mult for each link of the longest chain.`,
    score: (pour, { power }) => ({ mult: pour.links * power }),
  },
  protractor: {
    name: 'Protractor',
    rarity: 'common',
    role: 'payoff',
    power: 10,
    text: (chips) => `+${chips} chips for every 10° that the vial is tilted.`,
    score: ({ moment }, { power }) => ({ chips: Math.abs(moment.aim.tilt) * power }),
  },
  sprinkler: {
    name: 'Sprinkler',
    rarity: 'common',
    role: 'enabler',
    text: () => 'Pours fall in a wide shower, and hold half as much again.',
    jet(jet) {
      jet.width += 16;
      jet.quantity *= 1.5;
    },
  },
  lookingGlass: {
    name: 'Looking Glass',
    rarity: 'uncommon',
    role: 'enabler',
    text: () => 'Half of every pour falls from the mirrored side.',
    jet(jet) {
      jet.isMirrored = true;
    },
  },
  prism: {
    name: 'Prism',
    rarity: 'rare',
    role: 'payoff',
    power: 0.3,
    text: (times) => `×1 mult, plus ×${times} for each family of reaction.`,
    score: (pour, { power }) => ({ times: 1 + pour.families.length * power }),
  },
});
