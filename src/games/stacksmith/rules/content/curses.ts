import { range } from 'es-toolkit';
import { bestBy, keysOf } from '../../../../engine/core/arrays';
import type { Rng } from '../../../../engine/core/rng';
import { counted } from '../../../../engine/core/text';
import type { Rows } from '../well/board';
import { blockAt, columnHeight, EMPTY, junkRow, MINION, WIDTH } from '../well/board';
import type { Cell } from '../well/geometry';
import type { ShapeId } from './shapes';

/** What a lingering curse changes while it lasts. */
export interface Hex {
  /** Added to gravity, in rows a minute. */
  readonly gravity?: number;
  readonly hidesQueue?: boolean;
  /** Only blocks deal damage: bonuses do not. */
  readonly blunts?: boolean;
}

/** All that a curse would do to a stack. The board marks it, and the rules then carry out the same. */
export interface Harm {
  /** Junk rows that rise from the floor, lowest first. */
  readonly rise?: Rows;
  readonly add?: readonly Cell[];
  /** What is added, if not junk. */
  readonly letter?: string;
  readonly remove?: readonly Cell[];
  /** Every row from `from` up slides one column, wrapping round. */
  readonly slide?: { readonly from: number; readonly by: number };
  readonly mirror?: boolean;
  readonly slip?: readonly ShapeId[];
  readonly hexSeconds?: number;
}

/** A curse as it was announced, with its random choices already made. */
export interface Aim {
  readonly power: number;
  readonly columns: readonly number[];
}

export interface Curse {
  readonly name: string;
  /** How long its incantation takes before fury shortens it. */
  readonly seconds: number;
  readonly hex?: Hex;
  text(power: number): string;
  aim?(power: number, rng: Rng, rows: Rows): number[];
  harm(aim: Aim, rows: Rows): Harm;
}

const COLUMNS = range(WIDTH);
const LID_WIDTH = 4;

function anyColumns(count: number, rng: Rng): number[] {
  return rng.shuffled(COLUMNS).slice(0, count);
}

function pile(rows: Rows, x: number, count: number): Cell[] {
  return range(count).map((above) => [x, columnHeight(rows, x) + above]);
}

function lingering(name: string, says: string, hex: Hex): Curse {
  const secondsAt = (power: number): number => 6 + power * 2;
  return {
    name,
    seconds: 8,
    hex,
    text: (power) => `${says} for ${secondsAt(power)} s.`,
    harm: ({ power }) => ({ hexSeconds: secondsAt(power) }),
  };
}

const TABLE = {
  slagTide: {
    name: 'Slag Tide',
    seconds: 17,
    text: (power) => `Raises ${counted(power + 1, 'junk row')} with one gap.`,
    aim: (_power, rng) => anyColumns(1, rng),
    harm: ({ power, columns: [gap = 0] }) => ({ rise: range(power + 1).map(() => junkRow(gap)) }),
  },
  rubble: {
    name: 'Rubble',
    seconds: 17,
    text: (power) => `Raises ${counted(power, 'junk row')}${power > 1 ? ' with uneven gaps' : ''}.`,
    aim: anyColumns,
    harm: ({ columns }) => ({ rise: columns.map((gap) => junkRow(gap)) }),
  },
  cinderRain: {
    name: 'Cinder Rain',
    seconds: 12,
    text: (power) => `Drops junk on ${counted(power + 2, 'column')}.`,
    aim: (power, rng) => anyColumns(power + 2, rng),
    harm: ({ columns }, rows) => ({ add: columns.flatMap((x) => pile(rows, x, 1)) }),
  },
  spike: {
    name: 'Iron Spike',
    seconds: 12,
    text: (power) => `Drives a spike ${power + 2} high onto one column.`,
    aim: (_power, rng) => anyColumns(1, rng),
    harm: ({ power, columns }, rows) => ({ add: columns.flatMap((x) => pile(rows, x, power + 2)) }),
  },
  lid: {
    name: 'Iron Lid',
    seconds: 16,
    text: () => `Lays a junk bar across ${LID_WIDTH} columns.`,
    aim(_power, rng) {
      const left = rng.between(0, WIDTH - LID_WIDTH);
      return range(LID_WIDTH).map((offset) => left + offset);
    },
    harm({ columns }, rows) {
      const top = Math.max(...columns.map((x) => columnHeight(rows, x)));
      return { add: columns.map((x) => [x, top]) };
    },
  },
  cork: {
    name: 'Cork',
    seconds: 14,
    text: () => 'Plugs the mouth of your deepest shaft.',
    aim: (_power, rng, rows) => [bestBy(rng.shuffled(COLUMNS), (x) => -columnHeight(rows, x))],
    harm({ columns: [x = 0] }, rows) {
      const sides = [x - 1, x + 1].filter((side) => side >= 0 && side < WIDTH);
      const mouth = Math.min(...sides.map((side) => columnHeight(rows, side))) - 1;
      return { add: [[x, Math.max(mouth, columnHeight(rows, x))]] };
    },
  },
  rust: {
    name: 'Rust',
    seconds: 14,
    text: (power) => `Eats a hole in ${counted(power + 1, 'column')}.`,
    aim: (power, rng) => anyColumns(power + 1, rng),
    harm({ columns }, rows) {
      const under = columns.map((x): Cell => [x, columnHeight(rows, x) - 2]);
      return { remove: under.filter((cell) => blockAt(rows, cell) !== EMPTY) };
    },
  },
  shear: {
    name: 'Shear',
    seconds: 14,
    text: (power) => `Slides your top ${power + 1} rows sideways.`,
    aim: (_power, rng) => [rng.pick([0, WIDTH - 1])],
    harm: ({ power, columns: [towards] }, rows) => ({
      slide: { from: Math.max(0, rows.length - power - 1), by: towards === 0 ? -1 : 1 },
    }),
  },
  mirror: {
    name: 'Looking Glass',
    seconds: 8,
    text: () => 'Flips the whole stack from left to right.',
    harm: () => ({ mirror: true }),
  },
  counterfeit: {
    name: 'Counterfeit',
    seconds: 12,
    text: (power) => `Slips ${counted(Math.ceil(power / 2), 'Clinker')} into your queue.`,
    harm: ({ power }) => ({ slip: range(Math.ceil(power / 2)).map(() => 'clinker') }),
  },
  leadFoot: lingering('Lead Weight', 'Pieces plunge', { gravity: 420 }),
  smoke: lingering('Smoke', 'Hides your queue', { hidesQueue: true }),
  ironSkin: lingering('Iron Skin', 'Your bonuses deal nothing', { blunts: true }),
  flood: {
    name: 'Flood',
    seconds: 17,
    text: (power) => `Raises ${counted(power + 1, 'junk row')} with a gap two wide.`,
    aim: (_power, rng) => [rng.between(0, WIDTH - 2)],
    harm: ({ power, columns: [gap = 0] }) => ({
      rise: range(power + 1).map(() => junkRow(gap, (gap + 1) % WIDTH)),
    }),
  },
  landslide: {
    name: 'Landslide',
    seconds: 17,
    text: (power) => `Raises ${counted(power, 'junk row')}${power > 1 ? ' with gaps like stairs' : ''}.`,
    aim(power, rng) {
      const first = rng.between(0, WIDTH - 1);
      return range(power).map((step) => (first + step) % WIDTH);
    },
    harm: ({ columns }) => ({ rise: columns.map((gap) => junkRow(gap)) }),
  },
  brood: {
    name: 'Brood',
    seconds: 17,
    text: (power) => `Raises ${counted(power, 'junk row')}, with a minion in the lowest.`,
    aim: anyColumns,
    harm: ({ columns }) => ({
      rise: columns.map((gap, y) => (y > 0 ? junkRow(gap) : junkRow(gap).replace(/(?<=#.{3})#/, MINION))),
    }),
  },
  eggs: {
    name: 'Lay Eggs',
    seconds: 12,
    text: (power) => `Lays ${power + 2} eggs on your stack.`,
    aim: (power, rng) => anyColumns(power + 2, rng),
    harm: ({ columns }, rows) => ({ add: columns.flatMap((x) => pile(rows, x, 1)), letter: MINION }),
  },
} satisfies Record<string, Curse>;

export type CurseId = keyof typeof TABLE;
export const CURSES: Readonly<Record<CurseId, Curse>> = TABLE;
export const CURSE_IDS = keysOf(CURSES);
