import type { Lock } from './effect';
import { range } from 'es-toolkit';
import { itemAt } from '../../../../engine/core/arrays';
import type { Rng } from '../../../../engine/core/rng';
import { counted } from '../../../../engine/core/text';
import { columnHeight, countOf, MINION, WIDTH, type Rows } from '../well/board';
import type { Cell } from '../well/geometry';
import { times } from './effect';
import { SHAPE_IDS, type ShapeId } from './shapes';
/* Each enemy's own rule: where, when or with what it can be hurt. */

/** What a rule marks on the board. */
export type Zone =
  | { readonly kind: 'weak' | 'guarded'; readonly columns: readonly number[] }
  | { readonly kind: 'glowing' | 'above' | 'below'; readonly row: number }
  | { readonly kind: 'gems'; readonly cells: readonly Cell[] };

/** A fight as a rule sees it. `focus` is the rule's own numbers, such as the columns that it guards. */
export interface Scene {
  readonly rows: Rows;
  readonly focus: readonly number[];
}

export interface EnemyRule {
  readonly name: string;
  readonly text: string;
  /** The focus at the start of a phase, which has none yet, and as each curse is announced. */
  aim?(scene: Scene & { readonly casts: number }, rng: Rng, bag: readonly ShapeId[]): number[];
  /** How much of a clear's damage lands. */
  percent(lock: Lock, scene: Scene): number;
  /** The focus after a lock. */
  next?(lock: Lock, scene: Scene): number[];
  /** Whether a lock wards off the coming curse. */
  wards?(lock: Lock, scene: Scene): boolean;
  zone?(scene: Scene): Zone | null;
  /** The shape that it names. */
  shape?(scene: Scene): ShapeId;
  /** What to do about it now, in few enough words for a phone. */
  hint(scene: Scene): string;
}

/** The percent that lands when a rule is met, and when it is not. */
const MET = 200;
const MISSED = 10;
const HALF = WIDTH / 2;
const MAX_PLATES = 3;
const CURSES_PER_MOVE = 4;
const PERCENT_PER_MINION = 60;

const either = (isMet: boolean, met = MET): number => (isMet ? met : MISSED);
const touches = ({ cells }: Lock, columns: readonly number[]): boolean =>
  cells.some(([x]) => columns.includes(x));

function stretch(width: number, rng: Rng): number[] {
  const left = rng.between(0, WIDTH - width);
  return range(left, left + width);
}

/** Columns that stay for a few curses, which is long enough to build around them. */
function lastingStretch(width: number): EnemyRule['aim'] {
  return ({ focus, casts }, rng) =>
    focus.length === 0 || casts % CURSES_PER_MOVE === 0 ? stretch(width, rng) : [...focus];
}

function gemsOf({ focus }: Scene): Cell[] {
  return focus.map((place) => [place % WIDTH, Math.floor(place / WIDTH)]);
}

function heightRule(name: string, kind: 'above' | 'below', row: number): EnemyRule {
  return {
    name,
    text: `Clears deal ${times(150)} if they leave the stack ${kind === 'above' ? 'at or above' : 'at or below'} the line, and ${times(MISSED)} if not.`,
    percent: ({ height }) => either(kind === 'above' ? height >= row : height <= row, 150),
    zone: () => ({ kind, row }),
    hint: () => `Stay ${kind} the gold line`,
  };
}

function minionRule(name: string, minion: string): EnemyRule {
  return {
    name,
    text: `Clears deal ${times(150)}, less ${PERCENT_PER_MINION}% for each ${minion} on the board. Clear their rows.`,
    percent: (_lock, { rows }) => Math.max(MISSED, 150 - countOf(rows, MINION) * PERCENT_PER_MINION),
    hint({ rows }) {
      const count = countOf(rows, MINION);
      return count > 0 ? `Dig out ${counted(count, minion)}` : `No ${minion}s: strike now`;
    },
  };
}

const TABLE = {
  softSpot: {
    name: 'Soft Spot',
    text: `A clear deals ${times(MET)} if its piece touches the gold columns.`,
    hint: () => 'Finish lines in the gold',
    aim: lastingStretch(3),
    percent: (lock, { focus }) => (touches(lock, focus) ? MET : 100),
    zone: ({ focus }) => ({ kind: 'weak', columns: focus }),
  },
  chink: {
    name: 'One Chink',
    text: `A clear deals ${times(MET)} if its piece touches the gold columns, and ${times(MISSED)} if not.`,
    hint: () => 'Finish lines in the gold',
    aim: lastingStretch(2),
    percent: (lock, { focus }) => either(touches(lock, focus)),
    zone: ({ focus }) => ({ kind: 'weak', columns: focus }),
  },
  guard: {
    name: 'Watchful',
    text: `A clear deals ${times(MISSED)} if its piece touches the barred columns, and ${times(150)} if not.`,
    hint: () => 'Finish lines off the bars',
    aim: lastingStretch(5),
    percent: (lock, { focus }) => either(!touches(lock, focus), 150),
    zone: ({ focus }) => ({ kind: 'guarded', columns: focus }),
  },
  sides: {
    name: 'Slippery',
    text: `A clear deals ${times(MET)} if its piece is all in the gold half, and ${times(MISSED)} if not. The halves swap every ${CURSES_PER_MOVE} curses.`,
    hint: () => 'Finish lines in the gold',
    aim: ({ casts }) => (Math.floor(casts / CURSES_PER_MOVE) % 2 === 0 ? range(HALF) : range(HALF, WIDTH)),
    percent: ({ cells }, { focus }) => either(cells.every(([x]) => focus.includes(x))),
    zone: ({ focus }) => ({ kind: 'weak', columns: focus }),
  },
  burrow: {
    name: 'Burrower',
    text: `Land a piece on its gold column to stun it. Your next clear then deals ${times(150)}, and any other ${times(MISSED)}.`,
    aim: ({ focus }, rng) => (focus.length > 1 ? [...focus] : stretch(1, rng)),
    percent: (lock, { focus }) => either(focus.length > 1 || touches(lock, focus), 150),
    next(lock, { focus }) {
      const [column = 0] = focus;
      const isStunned = focus.length > 1 || touches(lock, focus);
      if (!isStunned) return [column];
      return lock.lines > 0 ? [(column + 5) % WIDTH] : [column, column];
    },
    zone: ({ focus }) => (focus.length > 1 ? null : { kind: 'weak', columns: focus }),
    hint: ({ focus }) => (focus.length > 1 ? 'Stunned: clear a line' : 'Land on the gold column'),
  },
  glow: {
    name: 'Glowing Row',
    text: `Clear the glowing row to ward off the curse, for ${times(400)}. Other clears deal ${times(50)}.`,
    hint: ({ focus }) => (focus.length > 0 ? 'Clear the glowing row' : 'The curse is warded off'),
    aim: (_scene, rng) => [rng.between(3, 5)],
    percent: ({ rows }, { focus }) => (rows.some((y) => focus.includes(y)) ? 400 : 50),
    wards: ({ rows }, { focus }) => rows.some((y) => focus.includes(y)),
    next: ({ rows }, { focus }) => focus.filter((y) => !rows.includes(y)),
    zone: ({ focus: [row] }) => (row === undefined ? null : { kind: 'glowing', row }),
  },
  gems: {
    name: 'Pearl Shell',
    text: `Clears deal ${times(MISSED)} until you cover both pearls with blocks, and then ${times(MET)} until the next curse.`,
    aim: ({ rows }, rng) =>
      [rng.between(1, HALF - 1), rng.between(HALF, WIDTH - 2)].map(
        (x) => Math.max(3, columnHeight(rows, x) + 1) * WIDTH + x,
      ),
    percent: (_lock, { focus }) => either(focus.length === 0),
    next: ({ cells }, { focus }) => focus.filter((place) => !cells.some(([x, y]) => y * WIDTH + x === place)),
    zone: (scene) => ({ kind: 'gems', cells: gemsOf(scene) }),
    hint: ({ focus }) =>
      focus.length > 0 ? `Cover ${counted(focus.length, 'pearl')}` : 'Shell open: strike now',
  },
  plates: {
    name: 'Plated',
    text: `Each curse adds a plate, and a clear of 2 or more lines breaks one. Clears deal ${times(150)}, but against a plate a single line deals ${times(MISSED)}.`,
    aim: ({ focus: [plates = 1] }) => [Math.min(MAX_PLATES, plates + 1)],
    percent: ({ lines }, { focus: [plates] }) => either(lines >= 2 || plates === 0, 150),
    next: ({ lines }, { focus: [plates = 0] }) => [Math.max(0, plates - Number(lines >= 2))],
    hint: ({ focus: [plates = 0] }) =>
      plates > 0 ? `${counted(plates, 'plate')}: clear 2 at once` : 'No plates: strike now',
  },
  parry: {
    name: 'Learns Your Moves',
    text: `A clear of as many lines as your last one deals ${times(MISSED)}, and any other ${times(150)}.`,
    percent: ({ lines }, { focus }) => either(!focus.includes(lines), 150),
    next: ({ lines }, { focus }) => (lines > 0 ? [lines] : [...focus]),
    hint: ({ focus: [lines] }) =>
      lines ? `It parries ${counted(lines, 'line')} now` : 'It parries nothing yet',
  },
  lid: {
    name: 'Tight Lid',
    text: `A clear deals ${times(MISSED)} unless it continues a combo, and then ${times(250)}.`,
    hint: () => 'Clear in combos',
    percent: ({ combo }) => either(combo > 0, 250),
  },
  named: {
    name: 'Bad Coin',
    text: `Clears by the shape that it names deal ${times(400)}, and others ${times(50)}.`,
    hint: () => 'Finish lines with',
    aim: (_scene, rng, bag) => [SHAPE_IDS.indexOf(rng.pick(bag))],
    percent: ({ shape }, { focus }) => (focus.some((place) => SHAPE_IDS[place] === shape) ? 400 : 50),
    shape: ({ focus: [place = 0] }) => itemAt(SHAPE_IDS, place),
  },
  high: heightRule('Drawn to the Light', 'above', 6),
  low: heightRule('Low Tide', 'below', 5),
  tadpoles: minionRule('Brood', 'tadpole'),
  eggs: minionRule('Egg Sacs', 'egg'),
} satisfies Record<string, EnemyRule>;

export type EnemyRuleId = keyof typeof TABLE;
export const ENEMY_RULES: Readonly<Record<EnemyRuleId, EnemyRule>> = TABLE;
