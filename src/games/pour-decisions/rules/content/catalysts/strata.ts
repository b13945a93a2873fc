import { reactionsIn } from '../reactions';
import { catalystsOf, factor } from './catalyst';

const reacts = reactionsIn('strata');

export const strata = catalystsOf('strata', {
  layerCake: {
    name: 'Layer Cake',
    rarity: 'common',
    role: 'payoff',
    power: 1,
    text: (mult) => `+${mult} mult for each layer in the most layered column.`,
    score: ({ outcome }, { power }) => ({ mult: outcome.layers * power }),
  },
  trowel: {
    name: 'Trowel',
    rarity: 'common',
    role: 'payoff',
    reacts,
    power: 60,
    text: (chips) => `+${chips} chips for each kind of Strata reaction.`,
    score: (pour, { power }) => ({ chips: pour.of('strata').length * power }),
  },
  silt: {
    name: 'River Silt',
    rarity: 'common',
    role: 'enabler',
    reacts: ['mud', 'tar'],
    text: () => 'Poured water and oil carry a trace of sand.',
    jet(jet) {
      if (jet.material === 'water' || jet.material === 'oil') jet.traces.push('sand');
    },
  },
  kiln: {
    name: 'Kiln',
    rarity: 'uncommon',
    role: 'bridge',
    reacts: ['vitrify', 'bake'],
    text: () => 'Fire vitrifies sand and salt, and all Strata also counts as Thermal.',
    joins: ['strata', 'thermal'],
    laws({ reactions }) {
      reactions.vitrify.actors.push('fire');
    },
  },
  fossil: {
    name: 'Fossil',
    rarity: 'rare',
    role: 'payoff',
    power: 0.5,
    text: (times) => `×1 mult, plus ×${times} for each layer beyond two in one column.`,
    score: ({ outcome }, { power }) => ({ times: factor(1 + Math.max(0, outcome.layers - 2) * power) }),
  },
});
