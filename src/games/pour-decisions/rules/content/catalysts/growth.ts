import { HEIGHT } from '../../sand/grid';
import { reactionsIn } from '../reactions';
import { catalystsOf, factor } from './catalyst';

const reacts = reactionsIn('growth');

export const growth = catalystsOf('growth', {
  trellis: {
    name: 'Trellis',
    rarity: 'common',
    role: 'payoff',
    reacts: ['sprout', 'drink'],
    power: 3,
    text: (cells) => `+1 mult for every ${cells} cells of vine left in the beaker.`,
    score: (pour, { power }) => ({ mult: Math.floor(pour.left('vine') / power) }),
  },
  beehive: {
    name: 'Beehive',
    rarity: 'common',
    role: 'payoff',
    reacts: ['bloom'],
    power: 6,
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
    power: 0.17,
    text: (times) => `Gains ×${times} mult from every Growth reaction.`,
    stored: (charge, power) => `×${factor(1 + charge * power)}`,
    grow: (pour, { charge }) => charge + pour.of('growth').length,
    score: (_, { charge, power }) => ({ times: 1 + charge * power }),
  },
  beanstalk: {
    name: 'Beanstalk',
    rarity: 'common',
    role: 'enabler',
    reacts: ['sprout', 'bloom'],
    text: () => 'Vines climb higher and bloom freely. Drink and Bloom give triple chips.',
    laws({ reactions: { sprout, drink, bloom } }) {
      sprout.climb = 15;
      bloom.odds *= 4;
      drink.worth *= 3;
      bloom.worth *= 3;
    },
  },
  compost: {
    name: 'Compost',
    rarity: 'common',
    role: 'enabler',
    reacts: ['mud', 'sprout'],
    text: () => 'Fresh mud comes sown with seeds, and soaks in deeper.',
    laws({ reactions }) {
      reactions.mud.dregs = 'seed';
      reactions.mud.creep += 6;
    },
  },
  sunflower: {
    name: 'Sunflower',
    rarity: 'common',
    role: 'payoff',
    power: 6,
    text: (chips) => `+${chips} chips for each row up to the highest reaction.`,
    score: ({ reactions }, { power }) => ({
      chips: (HEIGHT - Math.min(HEIGHT, ...reactions.map(({ y }) => y))) * power,
    }),
  },
  seedDrill: {
    name: 'Seed Drill',
    rarity: 'uncommon',
    role: 'enabler',
    reacts: ['sprout'],
    power: 28,
    text: (mult) => `Seeds are sown across three wells, for +${mult} mult.`,
    jet(jet) {
      if (jet.material === 'seed') jet.width += 36;
    },
    score: ({ moment }, { power }) => moment.vial.material === 'seed' && { mult: power },
  },
  orchard: {
    name: 'Orchard',
    rarity: 'uncommon',
    role: 'payoff',
    reacts: ['bloom'],
    power: 3,
    text: (times) => `×${times} mult while anything is in blossom.`,
    score: (pour, { power }) => pour.left('blossom') > 0 && { times: power },
  },
  geode: {
    name: 'Geode',
    rarity: 'uncommon',
    role: 'bridge',
    price: 4,
    reacts: ['crystallise'],
    text: () => 'Seeds crystallise oil, brine and sand. All Growth also counts as Strata.',
    joins: ['growth', 'strata'],
    laws({ reactions: { crystallise } }) {
      crystallise.actors = ['seed'];
      crystallise.targets.push('oil', 'sand');
    },
  },
  marketGarden: {
    name: 'Market Garden',
    rarity: 'uncommon',
    role: 'economy',
    reacts,
    power: 2,
    text: (money) => `Earn $${money} for each kind of Growth reaction.`,
    score: (pour, { power }) => ({ money: pour.of('growth').length * power }),
  },
  mycelium: {
    name: 'Mycelium',
    rarity: 'rare',
    role: 'payoff',
    reacts,
    power: 2,
    text: (chips) => `+1 mult for every ${chips} chips that Growth earns.`,
    score: (pour, { power }) => ({ mult: Math.floor(pour.chipsOf(pour.of('growth')) / power) }),
  },
});
