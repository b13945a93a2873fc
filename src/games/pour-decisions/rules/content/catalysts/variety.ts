import { WIDTH } from '../../sand/grid';
import { REACTIONS } from '../reactions';
import { catalystsOf } from './catalyst';

export const variety = catalystsOf('variety', {
  dominoes: {
    name: 'Dominoes',
    rarity: 'common',
    role: 'payoff',
    power: 2,
    text: (mult) => `+${mult} mult for each link of the longest chain.`,
    score: (pour, { power }) => ({ mult: pour.links * power }),
  },
  protractor: {
    name: 'Protractor',
    rarity: 'common',
    role: 'payoff',
    power: 40,
    text: (chips) => `+${chips} chips for every 10° that the vial is tilted.`,
    score: ({ moment }, { power }) => ({ chips: Math.abs(moment.aim.tilt) * power }),
  },
  sprinkler: {
    name: 'Sprinkler',
    rarity: 'common',
    role: 'enabler',
    text: () => 'Pours fall in a wide shower, and hold half as much again.',
    jet(jet) {
      jet.width += 16;
      jet.quantity *= 1.5;
    },
  },
  lookingGlass: {
    name: 'Looking Glass',
    rarity: 'uncommon',
    role: 'enabler',
    text: () => 'Half of every pour falls from the mirrored side.',
    jet(jet) {
      jet.isMirrored = true;
    },
  },
  prism: {
    name: 'Prism',
    rarity: 'rare',
    role: 'payoff',
    power: 0.3,
    text: (times) => `×1 mult, plus ×${times} for each family of reaction.`,
    score: (pour, { power }) => ({ times: 1 + pour.families.length * power }),
  },
  stampAlbum: {
    name: 'Stamp Album',
    rarity: 'common',
    role: 'scaling',
    power: 3,
    text: (chips) => `+${chips} chips for each different reaction seen this run.`,
    score: ({ run, reactions }, { power }) => {
      const seen = new Set([...Object.keys(run.seen), ...reactions.map(({ id }) => id)]);
      return { chips: seen.size * power };
    },
  },
  spiceRack: {
    name: 'Spice Rack',
    rarity: 'common',
    role: 'payoff',
    power: 5,
    text: (mult) => `+${mult} mult if the vials kept in your hand are all different.`,
    score: ({ moment: { held } }, { power }) => new Set(held).size === held.length && { mult: power },
  },
  juggler: {
    name: 'Juggler',
    rarity: 'common',
    role: 'utility',
    power: 1,
    text: (mult) => `Two more redraws a round. +${mult} mult for each one still unused.`,
    terms(terms) {
      terms.redraws += 2;
    },
    score: ({ moment }, { power }) => ({ mult: moment.redrawsLeft * power }),
  },
  magpie: {
    name: 'Magpie',
    rarity: 'uncommon',
    role: 'payoff',
    power: 1.5,
    text: (mult) => `+${mult} mult for each reaction not yet seen this round.`,
    score: ({ reactions, moment }, { power }) => ({
      mult: reactions.filter(({ id }) => !moment.earlier.includes(id)).length * power,
    }),
  },
  yardstick: {
    name: 'Yardstick',
    rarity: 'uncommon',
    role: 'payoff',
    power: 2,
    text: (times) => `×${times} mult if the reactions stretch across half the beaker.`,
    score: ({ outcome }, { power }) => outcome.span >= WIDTH / 2 && { times: power },
  },
  rosetta: {
    name: 'Rosetta Stone',
    rarity: 'uncommon',
    role: 'bridge',
    power: 45,
    text: (chips) => `+${chips} chips whenever one family of reaction sets off another.`,
    score({ reactions }, { power }) {
      const crossings = reactions.filter(
        ({ id, parent }) => parent && REACTIONS[parent].family !== REACTIONS[id].family,
      );
      return { chips: crossings.length * power };
    },
  },
  carousel: {
    name: 'Carousel',
    rarity: 'rare',
    role: 'utility',
    text: () => 'Two more pours a round, but one vial fewer in your hand.',
    terms(terms) {
      terms.pours += 2;
      terms.hand--;
    },
  },
  ouroboros: {
    name: 'Ouroboros',
    rarity: 'legendary',
    role: 'payoff',
    power: 0.75,
    text: (times) => `×2 mult, plus ×${times} for each link of the longest chain.`,
    score: (pour, { power }) => ({ times: 2 + pour.links * power }),
  },
});
