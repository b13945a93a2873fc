import { sum } from 'es-toolkit';
import { MATERIALS, SUBSTANCES } from '../materials';
import { reactionsIn } from '../reactions';
import { catalystsOf, factor } from './catalyst';

const reacts = reactionsIn('strata');
const LIQUIDS = SUBSTANCES.filter((id) => MATERIALS[id].motion === 'liquid');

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
    power: 0.3,
    text: (times) => `×1 mult, plus ×${times} for each layer beyond two in one column.`,
    score: ({ outcome }, { power }) => ({ times: factor(1 + Math.max(0, outcome.layers - 2) * power) }),
  },
  silt: {
    name: 'River Silt',
    rarity: 'common',
    role: 'enabler',
    reacts: ['mud', 'bake'],
    text: () => 'Mud soaks right through a heap. Mud and Bake give double chips.',
    laws({ reactions: { mud, bake } }) {
      mud.creep = 15;
      mud.worth *= 2;
      bake.worth *= 2;
    },
  },
  coreSample: {
    name: 'Core Sample',
    rarity: 'common',
    role: 'payoff',
    power: 70,
    text: (chips) => `+${chips} chips if the vial is held upright.`,
    score: ({ moment }, { power }) => moment.aim.tilt === 0 && { chips: power },
  },
  sediment: {
    name: 'Sediment',
    rarity: 'common',
    role: 'payoff',
    power: 4,
    text: (mult) => `+${mult} mult for each earlier pour in this round.`,
    score: ({ moment }, { power }) => ({ mult: moment.poured.length * power }),
  },
  ballast: {
    name: 'Ballast',
    rarity: 'common',
    role: 'enabler',
    reacts: ['tar'],
    text: () => 'Oil sinks through water and tars mud too. Tar gives triple chips.',
    laws({ materials, reactions: { tar } }) {
      materials.oil.density = 38;
      tar.targets.push('mud');
      tar.worth *= 3;
    },
  },
  bedrock: {
    name: 'Bedrock',
    rarity: 'uncommon',
    role: 'enabler',
    reacts: ['etch', 'vitrify', 'pan'],
    power: 15,
    text: (chips) => `Every well stands on a bed of stone. +${chips} chips for each layer.`,
    plan({ wells }) {
      for (const layers of wells) layers.unshift({ material: 'stone', depth: 4 });
    },
    score: ({ outcome }, { power }) => ({ chips: outcome.layers * power }),
  },
  cocktail: {
    name: 'Cocktail',
    rarity: 'uncommon',
    role: 'payoff',
    power: 2,
    text: (mult) => `+${mult} mult for each different liquid left in the beaker.`,
    score: (pour, { power }) => ({ mult: LIQUIDS.filter((liquid) => pour.left(liquid) > 0).length * power }),
  },
  keystone: {
    name: 'Keystone',
    rarity: 'uncommon',
    role: 'payoff',
    power: 3,
    text: (times) => `×${times} mult on the last two pours of a round.`,
    score: ({ moment }, { power }) => moment.poursLeft <= 1 && { times: power },
  },
  cairn: {
    name: 'Cairn',
    rarity: 'uncommon',
    role: 'scaling',
    reacts: ['blast', 'flash'],
    power: 1,
    text: (mult) => `Gains +${mult} mult with every pour. An explosion topples half of it.`,
    stored: (charge, power) => `+${factor(charge * power)} mult`,
    grow: ({ outcome }, { charge }) => (outcome.thrown > 0 ? Math.floor(charge / 2) : charge + 1),
    score: (_, { charge, power }) => ({ mult: charge * power }),
  },
  overburden: {
    name: 'Overburden',
    rarity: 'rare',
    role: 'payoff',
    power: 0.14,
    text: (times) => `×${times} mult for every 70 cells in the beaker, and at least ×1.`,
    score: ({ outcome }, { power }) => ({
      times: Math.max(1, Math.floor(sum(Object.values(outcome.census)) / 70) * power),
    }),
  },
  deepTime: {
    name: 'Deep Time',
    rarity: 'legendary',
    role: 'scaling',
    power: 0.03,
    text: (times) => `×2 mult. Every pour adds ×${times} for each of its layers.`,
    stored: (charge, power) => `×${factor(2 + charge * power)}`,
    grow: ({ outcome }, { charge }) => charge + outcome.layers,
    score: (_, { charge, power }) => ({ times: 2 + charge * power }),
  },
});
