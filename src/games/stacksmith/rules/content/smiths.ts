import { keysOf } from '../../../../engine/core/arrays';
import type { Stats } from '../run/stats';
import { compacted, holesOf, withBlocks, type Rows } from '../well/board';
import { times, tuned, type Sweep } from './effect';
import type { ShapeId } from './shapes';
export interface Ability {
  readonly name: string;
  readonly text: string;
  /** The cleared lines that charge it. */
  readonly lines: number;
  /** What it does to the stack, if anything. `letter` is the falling piece's. */
  sweep?(rows: Rows, letter: string): Sweep;
  /** What the falling piece becomes. */
  readonly recasts?: ShapeId;
  /** The next clear is multiplied by this. */
  readonly percent?: number;
}

export interface Smith {
  readonly name: string;
  readonly text: string;
  /** The weight of each shape that a run starts with. */
  readonly bag: Readonly<Partial<Record<ShapeId, number>>>;
  readonly ability: Ability;
  /** What opens them. The first is open from the start. */
  readonly feat?: { readonly text: string; isDone(stats: Stats): boolean };
}

const TABLE = {
  founder: {
    name: 'Founder',
    text: 'The familiar seven shapes.',
    bag: { I: 1, O: 1, T: 1, S: 1, Z: 1, J: 1, L: 1 },
    ability: tuned<Ability>(300, (percent) => ({
      name: 'Recast',
      text: `The falling piece becomes an I, and your next clear deals ${times(percent)}.`,
      lines: 8,
      recasts: 'I',
      percent,
    })),
  },
  tinker: {
    name: 'Tinker',
    text: 'Small, odd pieces, for long combos.',
    bag: { T: 1, J: 1, L: 1, S: 1, elbow: 1, rod: 1, twins: 0.5 },
    ability: tuned<Ability>(5, (holes) => ({
      name: 'Solder',
      text: `Fills your ${holes} highest holes. Lines that this completes deal 4 a block.`,
      lines: 15,
      sweep: (rows, letter) => ({ rows: withBlocks(rows, holesOf(rows).slice(0, holes), letter), worth: 4 }),
    })),
    feat: { text: 'Reach a combo of 5.', isDone: ({ bestCombo }) => bestCombo >= 5 },
  },
  mason: {
    name: 'Mason',
    text: 'Large pieces, for a flat stack.',
    bag: { I: 1, J: 1, L: 1, thumb: 1, slab: 1, girder: 0.5, U: 0.5, crook: 0.5, plus: 0.5 },
    ability: {
      name: 'Tamp',
      text: 'Every block falls into the holes under it.',
      lines: 70,
      sweep: (rows) => ({ rows: compacted(rows), worth: 1 }),
    },
    feat: { text: 'Win four fights in a run.', isDone: ({ victories }) => victories >= 4 },
  },
  stoker: {
    name: 'Stoker',
    text: 'Tall pieces, for living high up.',
    bag: { I: 1, T: 1, J: 1, L: 1, quicksilver: 1, U: 1, bracket: 0.5 },
    ability: tuned<Ability>(3, (count) => ({
      name: 'Blowdown',
      text: `Burns the bottom ${count} rows, for 6 a block.`,
      lines: 36,
      sweep: (rows) => ({ rows: rows.slice(count), worth: 6 }),
    })),
    feat: { text: 'Clear 60 lines above the heat line in a run.', isDone: ({ hotLines }) => hotLines >= 60 },
  },
} satisfies Record<string, Smith>;

export type SmithId = keyof typeof TABLE;
export const SMITH_CARDS: Readonly<Record<SmithId, Smith>> = TABLE;
export const SMITH_IDS = keysOf(SMITH_CARDS);
