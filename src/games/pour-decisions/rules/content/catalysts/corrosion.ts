import { reactionsIn } from '../reactions';
import { catalystsOf, factor } from './catalyst';

const reacts = reactionsIn('corrosion');

export const corrosion = catalystsOf('corrosion', {
  litmus: {
    name: 'Litmus Paper',
    rarity: 'common',
    role: 'payoff',
    reacts,
    power: 200,
    text: (percent) => `Corrosion reactions give ${percent}% more chips.`,
    score: (pour, { power }) => ({ chips: (pour.chipsOf(pour.of('corrosion')) * power) / 100 }),
  },
  sourRain: {
    name: 'Sour Rain',
    rarity: 'common',
    role: 'enabler',
    reacts: ['etch', 'wither', 'neutralise'],
    text: () => 'Poured water carries a trace of acid.',
    jet(jet) {
      if (jet.material === 'water') jet.traces.push('acid');
    },
  },
  patina: {
    name: 'Patina',
    rarity: 'common',
    role: 'scaling',
    reacts,
    power: 0.5,
    text: (mult) => `Gains +${mult} mult from every pour that causes Corrosion.`,
    stored: (charge, power) => `+${factor(charge * power)} mult`,
    grow: (pour, { charge }) => charge + Number(pour.hasAny('corrosion')),
    score: (_, { charge, power }) => ({ mult: charge * power }),
  },
  alkahest: {
    name: 'Alkahest',
    rarity: 'uncommon',
    role: 'enabler',
    reacts: ['etch'],
    text: () => 'Acid etches ice and tar too, and is not used up by etching.',
    laws({ reactions: { etch } }) {
      etch.targets.push('ice', 'tar');
      etch.leaves = null;
    },
  },
  vitriol: {
    name: 'Vitriol',
    rarity: 'uncommon',
    role: 'payoff',
    reacts,
    power: 2,
    text: (times) => `×${times} mult with two or more kinds of Corrosion.`,
    score: (pour, { power }) => pour.of('corrosion').length >= 2 && { times: power },
  },
});
