import { range } from 'es-toolkit';
import { bestBy, keysOf } from '../../../../engine/core/arrays';
import { columnHeight, junkRow, WIDTH, type Rows } from '../well/board';
import type { Harm } from './curses';
/** What a place does to the board by itself, every so many pieces. It is marked ahead, as a curse is. */
export interface Hazard {
  readonly name: string;
  readonly text: string;
  readonly pieces: number;
  readonly harm: (rows: Rows) => Harm;
}

export interface Biome {
  readonly name: string;
  readonly hazard: Hazard;
}

const COLUMNS = range(WIDTH);
const CAVE_IN_COLUMNS = [0, 1, WIDTH - 2, WIDTH - 1];

const TABLE = {
  foundry: {
    name: 'The Foundry',
    hazard: {
      name: 'Boil-over',
      text: 'A junk row rises, open under your deepest column.',
      pieces: 30,
      harm: (rows) => ({ rise: [junkRow(deepestColumn(rows))] }),
    },
  },
  cistern: {
    name: 'The Cistern',
    hazard: {
      name: 'Undertow',
      text: 'The whole stack slides one column to the right.',
      pieces: 20,
      harm: () => ({ slide: { from: 0, by: 1 } }),
    },
  },
  mine: {
    name: 'The Deep Mine',
    hazard: {
      name: 'Cave-in',
      text: 'Junk falls down both walls.',
      pieces: 24,
      harm: (rows) => ({ add: CAVE_IN_COLUMNS.map((x) => [x, columnHeight(rows, x)]) }),
    },
  },
} satisfies Record<string, Biome>;

export function deepestColumn(rows: Rows): number {
  return bestBy(COLUMNS, (x) => -columnHeight(rows, x));
}

export type BiomeId = keyof typeof TABLE;
export const BIOMES: Readonly<Record<BiomeId, Biome>> = TABLE;
/** In the order of the map's lanes. */
export const BIOME_IDS = keysOf(BIOMES);
