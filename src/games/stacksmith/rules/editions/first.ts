import { mapValues } from 'es-toolkit';
import { keysOf, tableOf } from '../../../../engine/core/arrays';
import { derive } from '../../../../engine/core/editions';
import type { BuildId } from '../content/builds';
import { CURSE_IDS, type CurseId } from '../content/curses';
import type { Enemy, EnemyId } from '../content/enemies';
import { RELIC_IDS, RELICS } from '../content/relics';
import { SHAPE_CARDS, type Shape } from '../content/shapes';
import { second } from './second';

/** Each enemy's health and spoils, and then its decks. None had a rule of its own. */
const ENEMIES = {
  imp: [100, 'heavy', ['slagTide', 'cinderRain', 'rubble', 'spike']],
  toad: [105, 'well', ['slagTide', 'slagTide', 'rubble', 'leadFoot']],
  moth: [90, 'chain', ['rust', 'rubble', 'slagTide', 'smoke']],
  witch: [100, 'heat', ['smoke', 'cinderRain', 'rubble', 'slagTide']],
  fox: [95, 'spin', ['counterfeit', 'mirror', 'rubble', 'slagTide']],
  golem: [100, 'heavy', ['lid', 'slagTide', 'ironSkin', 'rubble']],
  owl: [95, 'chain', ['shear', 'leadFoot', 'rubble', 'slagTide']],
  kettle: [100, 'well', ['cork', 'spike', 'slagTide', 'rubble']],
  armour: [115, 'well', ['ironSkin', 'lid', 'rubble', 'slagTide', 'spike']],
  basilisk: [115, 'heat', ['rust', 'slagTide', 'rubble', 'counterfeit', 'cinderRain']],
  king: [
    100,
    'heat',
    ['slagTide', 'cinderRain', 'rubble'],
    ['slagTide', 'lid', 'leadFoot', 'rubble'],
    ['slagTide', 'rubble', 'spike', 'ironSkin', 'rubble'],
  ],
  queen: [
    100,
    'spin',
    ['slagTide', 'mirror', 'rubble', 'cork'],
    ['rubble', 'shear', 'smoke', 'slagTide'],
    ['slagTide', 'rust', 'counterfeit', 'rubble'],
  ],
} satisfies Partial<Record<EnemyId, [number, BuildId, ...CurseId[][]]>>;

/** The mutations that dealt less. */
const SHAPE_DAMAGE = {
  anvil: 4,
  bracket: 6,
  crook: 60,
  girder: 25,
  hammer: 40,
  key: 6,
  plus: 6,
  U: 3,
};

function hastening(shape: Shape): Shape {
  return {
    ...shape,
    drawback: shape.drawback.replace(/\.$/, ', and it brings the curse 1 s nearer.'),
    played: { ...shape.played, delay: () => -1 },
  };
}

export const first = derive(second, {
  enemies: tableOf(keysOf(ENEMIES), (id): Enemy => {
    const [health, spoils, ...decks] = ENEMIES[id];
    return { ...second.enemies[id], biome: 'foundry', health, spoils, decks, rules: [], openings: [] };
  }),
  shapes: {
    ...mapValues(SHAPE_DAMAGE, (damage, id) => SHAPE_CARDS[id].retuned(damage)),
    clinker: { ...SHAPE_CARDS.clinker, job: 'None: a curse slips it into the queue.' },
    elbow: hastening(SHAPE_CARDS.elbow.retuned(4)),
    rod: hastening(SHAPE_CARDS.rod.retuned(2)),
  },
  relics: {
    tripHammer: RELICS.tripHammer.retuned(3),
    ratchet: RELICS.ratchet.retuned(4),
    // These five only added a number.
    plumbLine: {
      name: 'Plumb Line',
      build: 'well',
      text: 'Clearing 3 or more lines puts the curse off by 6 s.',
      delay: ({ lines }) => (lines >= 3 ? 6 : 0),
    },
    steamPress: {
      name: 'Steam Press',
      build: 'heavy',
      text: 'Clearing exactly two lines deals +12.',
      damage: ({ lines }) => (lines === 2 ? 12 : 0),
    },
    salamander: {
      name: 'Salamander',
      build: 'heat',
      text: 'Each line cleared above the heat line puts the curse off by 0.5 s.',
      delay: ({ hotLines }) => hotLines * 0.5,
    },
    gimbal: {
      name: 'Gimbal',
      build: 'spin',
      text: 'A spin that clears puts the curse off by 2 s.',
      delay: ({ isSpin, lines }) => (isSpin && lines > 0 ? 2 : 0),
    },
    slagRake: {
      name: 'Slag Rake',
      build: null,
      text: 'Junk blocks deal +1 each.',
      damage: ({ junk }) => junk,
    },
  },
  upgrades: { slowGlass: { ...second.upgrades.slowGlass, text: 'Incantations take 10% longer.' } },
  tiers: [],
  pools: {
    bargains: [],
    biomes: [],
    smiths: [],
    curses: CURSE_IDS.slice(0, CURSE_IDS.indexOf('ironSkin') + 1),
    enemies: keysOf(ENEMIES),
    relics: RELIC_IDS.slice(0, RELIC_IDS.indexOf('assayScales') + 1),
  },
  tuning: {
    mapRows: [
      'opening',
      'casters',
      'rest',
      'elite',
      'casters',
      'rest',
      'elite',
      'elite',
      'lastForge',
      'boss',
    ],
    health: [450, 700, 1100, 1550, 2100, 2600, 2400],
    startingFury: [0, 0, 0, 1, 2, 3, 5],
    furySeconds: 30,
    bonus: { ...second.tuning.bonus, spinPerLine: 16, comboStep: 3 },
    // "Best combo" stopped at the step where the bonus does.
    mostComboRecorded: 8,
    notesLeaving: false,
  },
});
