import { reactionsIn } from '../reactions';
import { catalystsOf, factor } from './catalyst';

const reacts = reactionsIn('growth');

export const growth = catalystsOf('growth', {
  trellis: {
    name: 'Trellis',
    rarity: 'common',
    role: 'payoff',
    reacts: ['sprout', 'drink'],
    power: 40,
    text: (cells) => `+1 mult for every ${cells} cells of vine left in the beaker.`,
    score: (pour, { power }) => ({ mult: Math.floor(pour.left('vine') / power) }),
  },
  beehive: {
    name: 'Beehive',
    rarity: 'common',
    role: 'payoff',
    reacts: ['bloom'],
    power: 3,
    text: (chips) => `+${chips} chips for every blossom left in the beaker.`,
    score: (pour, { power }) => ({ chips: pour.left('blossom') * power }),
  },
  desertRose: {
    name: 'Desert Rose',
    rarity: 'common',
    role: 'enabler',
    reacts: ['sprout'],
    text: () => 'Seeds sprout on sand, stone and wood too. Sprout gives triple chips.',
    laws({ reactions: { sprout } }) {
      sprout.actors.push('sand', 'stone', 'wood');
      sprout.worth *= 3;
    },
  },
  phoenixFeather: {
    name: 'Phoenix Feather',
    rarity: 'uncommon',
    role: 'bridge',
    reacts: ['burn', 'sprout'],
    text: () => 'Burning oil leaves seeds, and all Combustion also counts as Growth.',
    joins: ['combustion', 'growth'],
    laws({ reactions }) {
      reactions.burn.dregs = 'seed';
    },
  },
  oldOak: {
    name: 'Old Oak',
    rarity: 'rare',
    role: 'scaling',
    reacts,
    power: 0.03,
    text: (times) => `Gains ×${times} mult from every Growth reaction.`,
    stored: (charge, power) => `×${factor(1 + charge * power)}`,
    grow: (pour, { charge }) => charge + pour.of('growth').length,
    score: (_, { charge, power }) => ({ times: 1 + charge * power }),
  },
});
