import { reactionsIn } from '../reactions';
import { catalystsOf } from './catalyst';

const reacts = reactionsIn('thermal');

export const thermal = catalystsOf('thermal', {
  thermometer: {
    name: 'Thermometer',
    rarity: 'common',
    role: 'payoff',
    reacts,
    power: 6,
    text: (mult) => `+${mult} mult for each kind of Thermal reaction.`,
    score: (pour, { power }) => ({ mult: pour.of('thermal').length * power }),
  },
  iceTongs: {
    name: 'Ice Tongs',
    rarity: 'common',
    role: 'payoff',
    reacts: ['freeze'],
    power: 3,
    text: (cells) => `+1 chip for every ${cells} cells of ice left in the beaker.`,
    score: (pour, { power }) => ({ chips: pour.left('ice') / power }),
  },
  coldSnap: {
    name: 'Cold Snap',
    rarity: 'common',
    role: 'enabler',
    reacts: ['freeze'],
    text: () => 'Frost also freezes oil and sand. Freeze gives double chips.',
    laws({ reactions: { freeze } }) {
      freeze.targets.push('oil', 'sand');
      freeze.worth *= 2;
    },
  },
  condenser: {
    name: 'Condenser',
    rarity: 'uncommon',
    role: 'enabler',
    reacts: ['boil', 'quench'],
    text: () => 'Steam drifts off and falls as rain. Boil and Quench give quadruple chips.',
    laws({ materials, residues, reactions }) {
      reactions.boil.worth *= 4;
      reactions.quench.worth *= 4;
      materials.steam.life += 10;
      residues.steam = 'water';
    },
  },
  heatEngine: {
    name: 'Heat Engine',
    rarity: 'rare',
    role: 'payoff',
    reacts,
    power: 4,
    text: (times) => `×${times} mult if a Thermal reaction is set off by another.`,
    score: (pour, { power }) => pour.of('thermal').some(({ parent }) => parent !== null) && { times: power },
  },
  kettle: {
    name: 'Kettle',
    rarity: 'common',
    role: 'payoff',
    reacts: ['boil', 'quench', 'melt'],
    power: 160,
    text: (chips) => `+${chips} chips if anything boils, melts or is quenched.`,
    score: (pour, { power }) =>
      (pour.has('boil') || pour.has('melt') || pour.has('quench')) && { chips: power },
  },
  iceHouse: {
    name: 'Ice House',
    rarity: 'common',
    role: 'enabler',
    reacts: ['melt', 'shatter', 'thaw'],
    text: () => 'Glass dividers are made of ice instead.',
    plan({ dividers }) {
      for (const [index, material] of dividers.entries()) if (material === 'glass') dividers[index] = 'ice';
    },
  },
  snowGlobe: {
    name: 'Snow Globe',
    rarity: 'common',
    role: 'payoff',
    power: 3,
    text: (mult) => `+${mult} mult for each water or frost vial kept in your hand.`,
    score: ({ moment }, { power }) => ({
      mult: moment.held.filter((held) => held === 'water' || held === 'frost').length * power,
    }),
  },
  hotSpring: {
    name: 'Hot Spring',
    rarity: 'uncommon',
    role: 'enabler',
    reacts: ['melt'],
    text: () => 'Water, acid and oil melt ice. Melt gives four times the chips.',
    laws({ reactions: { melt } }) {
      melt.actors.push('water', 'acid', 'oil');
      melt.worth *= 4;
    },
  },
  weathervane: {
    name: 'Weathervane',
    rarity: 'uncommon',
    role: 'payoff',
    power: 2.5,
    text: (times) => `×${times} mult if this vial or the last was frost or water.`,
    score({ moment: { vial, poured } }, { power }) {
      const isChill = [vial.material, poured.at(-1)].some((each) => each === 'frost' || each === 'water');
      return isChill && { times: power };
    },
  },
  frostWedge: {
    name: 'Frost Wedge',
    rarity: 'uncommon',
    role: 'bridge',
    reacts: ['freeze', 'shatter'],
    text: () => 'Freezing bursts like a bomb, and all Thermal also counts as Demolition.',
    joins: ['thermal', 'demolition'],
    laws({ reactions }) {
      reactions.freeze.force = 7;
      reactions.freeze.creep = 0;
    },
  },
  glacier: {
    name: 'Glacier',
    rarity: 'uncommon',
    role: 'scaling',
    reacts,
    power: 6,
    text: (chips) => `Gains +${chips} chips from every Thermal reaction.`,
    stored: (charge, power) => `+${charge * power} chips`,
    grow: (pour, { charge }) => charge + pour.of('thermal').length,
    score: (_, { charge, power }) => ({ chips: charge * power }),
  },
  demon: {
    name: 'Maxwell’s Demon',
    rarity: 'rare',
    role: 'payoff',
    reacts,
    power: 0.75,
    text: (times) => `×1.5 mult for Thermal pours, plus ×${times} for each Thermal study.`,
    score: (pour, { power }) => pour.hasAny('thermal') && { times: 1.5 + pour.run.studies.thermal * power },
  },
  absoluteZero: {
    name: 'Absolute Zero',
    rarity: 'legendary',
    role: 'payoff',
    reacts: ['freeze'],
    power: 60,
    text: (cells) => `Frost freezes every liquid. ×2 mult, plus ×1 for every ${cells} ice.`,
    laws({ reactions: { freeze } }) {
      freeze.targets.push('oil', 'quicksilver', 'fumes');
      freeze.creep = 15;
    },
    score: (pour, { power }) => ({ times: 2 + Math.floor(pour.left('ice') / power) }),
  },
});
