import { reactionsIn } from '../reactions';
import { catalystsOf, factor } from './catalyst';

const reacts = reactionsIn('demolition');

export const demolition = catalystsOf('demolition', {
  shrapnel: {
    name: 'Shrapnel',
    rarity: 'common',
    role: 'payoff',
    reacts: ['blast', 'flash'],
    power: 6,
    text: (chips) => `+${chips} chips for every grain that an explosion throws.`,
    score: ({ outcome }, { power }) => ({ chips: outcome.thrown * power }),
  },
  wreckingBall: {
    name: 'Wrecking Ball',
    rarity: 'common',
    role: 'payoff',
    reacts: ['shatter', 'kindle', 'melt', 'etch'],
    power: 11,
    text: (cells) => `+1 mult for every ${cells} solid cells destroyed.`,
    score: ({ outcome }, { power }) => ({ mult: Math.floor(outcome.broken / power) }),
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
    power: 2,
    text: (times) => `×${times} mult for each kind of Demolition reaction.`,
    score: (pour, { power }) => ({
      times: factor(pour.of('demolition').reduce((times) => times * power, 1)),
    }),
  },
  blastingCap: {
    name: 'Blasting Cap',
    rarity: 'common',
    role: 'enabler',
    reacts: ['blast'],
    text: () => 'Water, frost and seeds set off gunpowder too. Blast gives double chips.',
    laws({ reactions: { blast } }) {
      blast.actors.push('water', 'frost', 'seed');
      blast.worth *= 2;
    },
  },
  powderMonkey: {
    name: 'Powder Monkey',
    rarity: 'common',
    role: 'enabler',
    reacts: ['blast'],
    text: () => 'Hangs an extra wooden tray, full of gunpowder.',
    plan(plan) {
      plan.trays.push({ frame: 'wood', holds: 'gunpowder' });
    },
  },
  sledgehammer: {
    name: 'Sledgehammer',
    rarity: 'common',
    role: 'enabler',
    reacts: ['shatter'],
    text: () => 'Explosions reach further and shatter wood. Shatter gives triple chips.',
    laws({ reactions: { blast, flash, shatter } }) {
      blast.force += 3;
      flash.force += 3;
      shatter.targets.push('wood');
      shatter.worth *= 3;
    },
  },
  earTrumpet: {
    name: 'Ear Trumpet',
    rarity: 'common',
    role: 'payoff',
    reacts,
    power: 12,
    text: (mult) => `+${mult} mult for the rest of a round after any Demolition.`,
    score: (pour, { power }) => pour.follows('demolition') && { mult: power },
  },
  skyrocket: {
    name: 'Skyrocket',
    rarity: 'uncommon',
    role: 'enabler',
    reacts: ['blast', 'flash'],
    power: 12,
    text: (mult) => `Explosions throw their sparks across the whole beaker, for +${mult} mult.`,
    laws(laws) {
      laws.throw += 70;
    },
    score: (pour, { power }) => pour.hasAny('demolition') && { mult: power },
  },
  flourMill: {
    name: 'Flour Mill',
    rarity: 'uncommon',
    role: 'enabler',
    reacts: ['blast'],
    text: () => 'Fire makes sand, ash and salt explode like gunpowder.',
    laws({ reactions }) {
      reactions.blast.targets.push('sand', 'ash', 'salt');
    },
  },
  seedBomb: {
    name: 'Seed Bomb',
    rarity: 'uncommon',
    role: 'bridge',
    reacts: ['blast', 'sprout'],
    text: () => 'Explosions scatter seeds, and all Demolition also counts as Growth.',
    joins: ['demolition', 'growth'],
    laws(laws) {
      laws.sparks = 'seed';
    },
  },
  crater: {
    name: 'Crater',
    rarity: 'uncommon',
    role: 'payoff',
    reacts: ['blast', 'flash'],
    power: 3.5,
    text: (times) => `×${times} mult if explosions throw 20 grains or more.`,
    score: ({ outcome }, { power }) => outcome.thrown >= 20 && { times: power },
  },
  sapper: {
    name: 'Sapper',
    rarity: 'rare',
    role: 'scaling',
    reacts: ['shatter', 'kindle', 'melt', 'etch'],
    power: 40,
    text: (cells) => `Gains +1 mult for every ${cells} solid cells that you destroy.`,
    stored: (charge, power) => `+${Math.floor(charge / power)} mult`,
    grow: ({ outcome }, { charge }) => charge + outcome.broken,
    score: (_, { charge, power }) => ({ mult: Math.floor(charge / power) }),
  },
});
