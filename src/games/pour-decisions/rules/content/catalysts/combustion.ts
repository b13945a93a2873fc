import { reactionsIn } from '../reactions';
import { catalystsOf, factor } from './catalyst';

const reacts = reactionsIn('combustion');

export const combustion = catalystsOf('combustion', {
  slowBurn: {
    name: 'Slow Burn',
    rarity: 'common',
    role: 'payoff',
    reacts,
    power: 4,
    text: (mult) => `+${mult} mult if the pour causes any Combustion.`,
    score: (pour, { power }) => pour.hasAny('combustion') && { mult: power },
  },
  woodpile: {
    name: 'Woodpile',
    rarity: 'common',
    role: 'payoff',
    reacts: ['kindle'],
    power: 2,
    text: (chips) => `+${chips} chips for every cell of wood that kindles.`,
    score: (pour, { power }) => ({ chips: pour.cells('kindle') * power }),
  },
  flint: {
    name: 'Flint',
    rarity: 'common',
    role: 'enabler',
    reacts: ['burn', 'smoulder'],
    text: () => 'Sand and oil strike sparks as they are poured.',
    jet(jet) {
      if (jet.material === 'sand' || jet.material === 'oil') jet.traces.push('fire');
    },
  },
  greekFire: {
    name: 'Greek Fire',
    rarity: 'uncommon',
    role: 'enabler',
    reacts: ['burn'],
    power: 40,
    text: (chips) => `Mud and brine burn like oil. +${chips} chips for Burn.`,
    laws({ reactions }) {
      reactions.burn.targets.push('mud', 'brine');
      reactions.bake.actors = ['lava'];
      reactions.crystallise.actors = ['frost'];
    },
    score: (pour, { power }) => pour.has('burn') && { chips: power },
  },
  salamander: {
    name: 'Salamander',
    rarity: 'rare',
    role: 'scaling',
    reacts,
    power: 0.05,
    text: (times) => `Gains ×${times} mult from every pour that causes Combustion.`,
    stored: (charge, power) => `×${factor(1 + charge * power)}`,
    grow: (pour, { charge }) => charge + Number(pour.hasAny('combustion')),
    score: (_, { charge, power }) => ({ times: 1 + charge * power }),
  },
});
