import { coat } from '../../layout';
import { reactionsIn } from '../reactions';
import { catalystsOf, factor } from './catalyst';

const reacts = reactionsIn('combustion');

export const combustion = catalystsOf('combustion', {
  slowBurn: {
    name: 'Slow Burn',
    rarity: 'common',
    role: 'payoff',
    reacts,
    power: 15,
    text: (mult) => `+${mult} mult if the pour causes any Combustion.`,
    score: (pour, { power }) => pour.hasAny('combustion') && { mult: power },
  },
  woodpile: {
    name: 'Woodpile',
    rarity: 'common',
    role: 'payoff',
    reacts: ['kindle'],
    power: 8,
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
    power: 0.15,
    text: (times) => `Gains ×${times} mult from every pour that causes Combustion.`,
    stored: (charge, power) => `×${factor(1 + charge * power)}`,
    grow: (pour, { charge }) => charge + Number(pour.hasAny('combustion')),
    score: (_, { charge, power }) => ({ times: 1 + charge * power }),
  },
  bellows: {
    name: 'Bellows',
    rarity: 'common',
    role: 'enabler',
    reacts: ['burn', 'kindle'],
    text: () => 'Flames last three times as long. Burn and Kindle give triple chips.',
    laws({ materials, reactions }) {
      materials.fire.life *= 3;
      reactions.burn.worth *= 3;
      reactions.kindle.worth *= 3;
    },
  },
  matchbook: {
    name: 'Matchbook',
    rarity: 'common',
    role: 'payoff',
    reacts,
    power: 600,
    text: (chips) => `+${chips} chips for the round’s first pour that causes Combustion.`,
    score: (pour, { power }) => pour.hasAny('combustion') && !pour.follows('combustion') && { chips: power },
  },
  oilcan: {
    name: 'Oilcan',
    rarity: 'common',
    role: 'enabler',
    reacts: ['burn', 'tar'],
    text: () => 'Wells start with a slick of oil on top, wherever it can lie.',
    plan: (plan, _self, _rng, edition) => coat(edition, plan, 'oil'),
  },
  backdraught: {
    name: 'Backdraught',
    rarity: 'uncommon',
    role: 'payoff',
    reacts,
    power: 13,
    text: (mult) => `+${mult} mult for each reaction that Combustion sets off.`,
    score: (pour, { power }) => ({ mult: pour.setOffBy('combustion').length * power }),
  },
  scorchedEarth: {
    name: 'Scorched Earth',
    rarity: 'uncommon',
    role: 'payoff',
    reacts,
    power: 3.5,
    text: (times) => `×${times} mult if Combustion leaves no oil in the beaker.`,
    score: (pour, { power }) => pour.hasAny('combustion') && pour.left('oil') === 0 && { times: power },
  },
  chimneySweep: {
    name: 'Chimney Sweep',
    rarity: 'uncommon',
    role: 'bridge',
    reacts: ['sprout', 'tar', 'neutralise'],
    power: 20,
    text: (cells) => `Dying flames fall as ash. +1 mult for every ${cells} cells of ash.`,
    laws({ residues }) {
      residues.fire = 'ash';
    },
    score: (pour, { power }) => ({ mult: Math.floor(pour.left('ash') / power) }),
  },
  dragonsBreath: {
    name: 'Dragon’s Breath',
    rarity: 'rare',
    role: 'enabler',
    reacts: ['quench', 'vitrify'],
    power: 2.75,
    text: (times) => `Fire vials pour lava instead, for ×${times} mult.`,
    jet(jet) {
      if (jet.material === 'fire') jet.material = 'lava';
    },
    score: ({ moment }, { power }) => moment.vial.material === 'fire' && { times: power },
  },
  bottledSun: {
    name: 'Bottled Sun',
    rarity: 'legendary',
    role: 'payoff',
    reacts,
    power: 35,
    text: (cells) => `×2 mult, plus ×1 for every ${cells} cells of Combustion.`,
    score: (pour, { power }) => ({ times: 2 + Math.floor(pour.cellsOf('combustion') / power) }),
  },
});
