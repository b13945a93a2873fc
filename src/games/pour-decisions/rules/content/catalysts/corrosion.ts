import { coat } from '../../layout';
import { reactionsIn } from '../reactions';
import { catalystsOf, factor } from './catalyst';

const reacts = reactionsIn('corrosion');

export const corrosion = catalystsOf('corrosion', {
  litmus: {
    name: 'Litmus Paper',
    rarity: 'common',
    role: 'payoff',
    reacts,
    power: 300,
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
    power: 1.5,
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
    power: 3.25,
    text: (times) => `×${times} mult with two or more kinds of Corrosion.`,
    score: (pour, { power }) => pour.of('corrosion').length >= 2 && { times: power },
  },
  scrapHeap: {
    name: 'Scrap Heap',
    rarity: 'common',
    role: 'enabler',
    reacts: ['rust', 'fizz'],
    text: () => 'Dry wells start under a crust of iron.',
    plan: (plan, _self, _rng, edition) => coat(edition, plan, 'iron'),
  },
  lemon: {
    name: 'Lemon',
    rarity: 'common',
    role: 'payoff',
    power: 2,
    text: (mult) => `+${mult} mult for each acid vial in your deck.`,
    score: ({ run }, { power }) => ({
      mult: run.deck.filter(({ material }) => material === 'acid').length * power,
    }),
  },
  slowDrip: {
    name: 'Slow Drip',
    rarity: 'common',
    role: 'payoff',
    power: 2,
    text: (ticks) => `+1 chip for every ${ticks} ticks that the beaker keeps stirring.`,
    score: ({ outcome }, { power }) => ({ chips: outcome.ticks / power }),
  },
  canary: {
    name: 'Canary',
    rarity: 'common',
    role: 'economy',
    reacts: ['etch', 'fizz'],
    power: 2,
    text: (money) => `Earn $${money} for a pour that leaves fumes in the beaker.`,
    score: (pour, { power }) => pour.left('fumes') > 0 && { money: power },
  },
  voltaicPile: {
    name: 'Voltaic Pile',
    rarity: 'uncommon',
    role: 'bridge',
    reacts: ['etch', 'fizz'],
    text: () => 'Acid throws off flames, and all Corrosion also counts as Combustion.',
    joins: ['corrosion', 'combustion'],
    laws({ reactions }) {
      reactions.etch.leaves = 'fire';
      reactions.wither.leaves = 'fire';
    },
  },
  dryRot: {
    name: 'Dry Rot',
    rarity: 'uncommon',
    role: 'enabler',
    reacts: ['wither'],
    text: () => 'Frost, salt and sand rot wood and plants. Wither gives triple chips.',
    laws({ reactions: { wither } }) {
      wither.actors.push('frost', 'salt', 'sand');
      wither.leaves = null;
      wither.worth *= 3;
    },
  },
  etchingPlate: {
    name: 'Etching Plate',
    rarity: 'uncommon',
    role: 'scaling',
    reacts: ['etch'],
    power: 0.2,
    text: (times) => `Gains ×${times} mult from every acid vial that you pour.`,
    stored: (charge, power) => `×${factor(1 + charge * power)}`,
    grow: ({ moment }, { charge }) => charge + Number(moment.vial.material === 'acid'),
    score: (_, { charge, power }) => ({ times: 1 + charge * power }),
  },
  greenLion: {
    name: 'Green Lion',
    rarity: 'rare',
    role: 'payoff',
    reacts,
    power: 3.5,
    text: (times) => `×${times} mult if Corrosion sets off another reaction.`,
    score: (pour, { power }) => pour.setOffBy('corrosion').length > 0 && { times: power },
  },
});
