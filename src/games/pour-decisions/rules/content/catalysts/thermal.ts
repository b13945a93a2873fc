import { reactionsIn } from '../reactions';
import { catalystsOf, factor } from './catalyst';

const reacts = reactionsIn('thermal');

export const thermal = catalystsOf('thermal', {
  thermometer: {
    name: 'Thermometer',
    rarity: 'common',
    role: 'payoff',
    reacts,
    power: 2,
    text: (mult) => `+${mult} mult for each kind of Thermal reaction.`,
    score: (pour, { power }) => ({ mult: pour.of('thermal').length * power }),
  },
  iceTongs: {
    name: 'Ice Tongs',
    rarity: 'common',
    role: 'payoff',
    reacts: ['freeze'],
    power: 4,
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
    text: () => 'Steam drifts further, then falls as rain on other wells.',
    laws({ materials, residues }) {
      materials.steam.life += 10;
      residues.steam = 'water';
    },
  },
  heatEngine: {
    name: 'Heat Engine',
    rarity: 'rare',
    role: 'payoff',
    reacts,
    power: 2.5,
    text: (times) => `×${times} mult if one Thermal reaction sets off another.`,
    score(pour, { power }) {
      const thermals = pour.of('thermal');
      return (
        thermals.some(({ parent }) => thermals.some(({ id }) => id === parent)) && { times: factor(power) }
      );
    },
  },
});
