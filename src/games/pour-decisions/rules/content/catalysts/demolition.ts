import { reactionsIn } from '../reactions';
import { catalystsOf, factor } from './catalyst';

const reacts = reactionsIn('demolition');

export const demolition = catalystsOf('demolition', {
  shrapnel: {
    name: 'Shrapnel',
    rarity: 'common',
    role: 'payoff',
    reacts: ['blast', 'flash'],
    power: 2,
    text: (chips) => `+${chips} chips for every grain that an explosion throws.`,
    score: ({ outcome }, { power }) => ({ chips: outcome.thrown * power }),
  },
  wreckingBall: {
    name: 'Wrecking Ball',
    rarity: 'common',
    role: 'payoff',
    reacts: ['shatter', 'kindle', 'melt', 'etch'],
    power: 25,
    text: (cells) => `+1 mult for every ${cells} solid cells destroyed.`,
    score: ({ outcome }, { power }) => ({ mult: Math.floor(outcome.broken / power) }),
  },
  blastingCap: {
    name: 'Blasting Cap',
    rarity: 'common',
    role: 'enabler',
    reacts: ['blast'],
    text: () => 'Gunpowder is poured already lit.',
    jet(jet) {
      if (jet.material === 'gunpowder') jet.traces.push('fire');
    },
  },
  nitro: {
    name: 'Nitro',
    rarity: 'uncommon',
    role: 'bridge',
    reacts: ['burn', 'shatter'],
    text: () => 'Burning oil explodes, and all Combustion also counts as Demolition.',
    joins: ['combustion', 'demolition'],
    laws({ reactions }) {
      reactions.burn.force = 4;
    },
  },
  bigRedButton: {
    name: 'Big Red Button',
    rarity: 'rare',
    role: 'payoff',
    reacts,
    power: 1.6,
    text: (times) => `×${times} mult for each kind of Demolition reaction.`,
    score: (pour, { power }) => ({
      times: factor(pour.of('demolition').reduce((times) => times * power, 1)),
    }),
  },
});
