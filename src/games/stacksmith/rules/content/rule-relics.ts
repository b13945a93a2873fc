import type { Lock } from './effect';
import { range, uniq } from 'es-toolkit';
import { cellsHolding, columnHeight, compacted, EMPTY, withBlocks } from '../well/board';
import type { Cell } from '../well/geometry';
import { times, type Weights } from './effect';
import { relic, type Relic } from './relic';
import { SHAPES } from './shapes';
function weightOf({ shape }: Lock, bag: Weights): number {
  return bag.find((card) => card.shape === shape)?.halves ?? 0;
}

/** The letter of the shape that joined the bag last. */
function newestLetter(bag: Weights): string | undefined {
  return Object.entries(SHAPES).find(([id]) => id === bag.at(-1)?.shape)?.[1].letter;
}

export const RULE_RELICS = {
  foundation: relic(4, (foundationRows) => ({
    name: 'Foundation Stone',
    build: 'well',
    isForRuns: true,
    text: `Every fight starts with ${foundationRows} rows laid, and a shaft down their side.`,
    traits: { foundationRows },
  })),
  whetstone: relic(8, (percent) => ({
    name: 'Whetstone',
    build: 'well',
    text: `A clear deals ${percent}% more for each piece since the last one, up to 12.`,
    percent: ({ lines, misses }) => 100 + (lines > 0 ? Math.min(12, misses) * percent : 0),
  })),
  straightedge: {
    name: 'Straightedge',
    build: 'well',
    isForRuns: true,
    text: 'Junk always rises with its gap under your deepest column.',
    traits: { alignsGaps: 1 },
  },

  chainBrake: relic(2, (step) => ({
    name: 'Chain Brake',
    build: 'chain',
    isForRuns: true,
    text: `Step ${step} of a combo wards off the coming curse.`,
    wards: ({ combo }) => combo === step,
  })),
  twinMould: {
    name: 'Twin Mould',
    build: 'chain',
    text: 'After a shape of 3 or fewer blocks clears, the same shape comes again.',
    repeats: ({ lines, size }) => lines > 0 && size <= 3,
  },

  powderKeg: relic(5, (worth) => ({
    name: 'Powder Keg',
    build: 'heavy',
    text: `The newest shape in your bag explodes when cleared, destroying up to 3 blocks above each of its own, for ${worth} each.`,
    sweeps({ rows, lock, cleared, bag }) {
      const fuses = cellsHolding(cleared, (letter) => letter === newestLetter(bag));
      const floor = Math.min(...lock.rows);
      const blasted = uniq(fuses.map(([x]) => x)).flatMap((x) =>
        range(Math.max(floor, columnHeight(rows, x) - 3), Math.max(floor, columnHeight(rows, x))).map(
          (y): Cell => [x, y],
        ),
      );
      return blasted.length > 0 ? { rows: withBlocks(rows, blasted, EMPTY), worth } : null;
    },
  })),
  mastersMark: {
    name: 'Master’s Mark',
    build: 'heavy',
    text: 'The bonuses of your shapes and augments count twice.',
    traits: { perkTriggers: 1 },
  },

  lowFlue: relic(2, (rows) => ({
    name: 'Low Flue',
    build: 'heat',
    text: `The heat line is ${rows} rows lower.`,
    traits: { heatLine: -rows },
  })),

  keystone: {
    name: 'Keystone',
    build: 'spin',
    text: 'Small clears no longer end a back-to-back.',
    traits: { keepsBackToBack: 1 },
  },

  monogram: relic(200, (percent) => ({
    name: 'Monogram',
    build: null,
    text: `${times(percent)} for clears made by the one shape that your bag deals most.`,
    percent: (lock, bag) =>
      bag.filter(({ halves }) => halves >= weightOf(lock, bag)).length === 1 ? percent : 100,
  })),
  rareEarth: relic(300, (percent) => ({
    name: 'Rare Earth',
    build: null,
    text: `${times(percent)} for clears made by a shape of weight ½.`,
    percent: (lock, bag) => (weightOf(lock, bag) === 1 ? percent : 100),
  })),
  menagerie: relic(9, (percent) => ({
    name: 'Menagerie',
    build: null,
    text: `${percent}% more damage for each shape in your bag beyond seven.`,
    percent: (_lock, bag) => 100 + Math.max(0, bag.length - 7) * percent,
  })),
  pureIngot: relic(160, (percent) => ({
    name: 'Pure Ingot',
    build: null,
    text: `${times(percent)} for a clear that holds four or fewer different shapes.`,
    percent: ({ lines, kinds }) => (lines > 0 && kinds <= 4 ? percent : 100),
  })),
  patternBook: relic(130, (percent) => ({
    name: 'Pattern Book',
    build: null,
    text: `Your bag deals every shape twice running, and you deal ${times(percent)}.`,
    traits: { copies: 1 },
    percent: () => percent,
  })),
  mercuryVial: {
    name: 'Mercury Vial',
    build: null,
    text: 'S, Z and Clinkers melt as they land.',
    melts: (shape) => ['S', 'Z', 'clinker'].includes(shape),
  },
  tuningHammer: {
    name: 'Tuning Hammer',
    build: null,
    text: 'Every relic that adds damage counts twice.',
    traits: { relicTriggers: 1 },
  },
  brassMirror: relic(60, (reflection) => ({
    name: 'Brass Mirror',
    build: null,
    isForRuns: true,
    text: `Clear 2 or more lines in a curse’s last 3 s to ward it off. Every warded curse strikes its caster for ${reflection} a level.`,
    wards: ({ lines }, seconds) => lines >= 2 && seconds <= 3,
    traits: { reflection },
  })),
  goggles: {
    name: 'Smoked Goggles',
    build: null,
    isForRuns: true,
    text: 'Wards off every curse that acts on your pieces and not on your stack.',
    traits: { wardsHexes: 1 },
  },
  lightningRod: relic(12, (wardCharge) => ({
    name: 'Lightning Rod',
    build: null,
    isForRuns: true,
    text: `A perfect clear or a spin wards off the coming curse. Every warded curse charges your ability by ${wardCharge} lines.`,
    wards: ({ isPerfect, isSpin, lines }) => isPerfect || (isSpin && lines > 0),
    traits: { wardCharge },
  })),
  bellowsPump: relic(40, (percent) => ({
    name: 'Bellows Pump',
    build: null,
    isForRuns: true,
    text: `Your ability needs ${percent}% fewer lines.`,
    traits: { abilityCost: -percent },
  })),
} satisfies Record<string, Relic>;

export const BOSS_RELICS = {
  vice: {
    name: 'The Vice',
    build: null,
    text: 'The well is two columns narrower, so lines fill sooner, and they still deal 12.',
    price: 'You see one piece fewer, and pieces fall twice as fast.',
    traits: { walls: 1, previews: -1, gravity: 100 },
  },
  avalanche: relic(25, (percent) => ({
    name: 'Avalanche Bell',
    build: null,
    text: 'After a clear of 2 or more lines, every loose block falls, and may clear more.',
    price: `Curses come ${percent}% sooner.`,
    traits: { incantationTime: -percent },
    sweeps: ({ rows, lock }) => (lock.lines >= 2 ? { rows: compacted(rows), worth: 1 } : null),
  })),
  glassHammer: relic(180, (percent) => ({
    name: 'Glass Hammer',
    build: null,
    text: `You deal ${times(percent)}.`,
    price: 'Every curse is a level stronger.',
    traits: { cursePower: 1 },
    percent: () => percent,
  })),
  quicksilverCrown: relic(70, (percent) => ({
    name: 'Quicksilver Crown',
    build: null,
    text: 'Every piece melts as it lands.',
    price: `You deal ${times(percent)}.`,
    melts: () => true,
    percent: () => percent,
  })),
  furnaceHeart: relic(60, (percent) => ({
    name: 'Furnace Heart',
    build: null,
    text: `Your ability needs ${percent}% fewer lines.`,
    price: 'Every fight starts with four rows of junk.',
    traits: { abilityCost: -percent, junkRows: 4 },
  })),
} satisfies Record<string, Relic>;
