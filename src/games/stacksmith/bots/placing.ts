import { range } from 'es-toolkit';
import type { Landing } from '../rules/content/effect';
import { SHAPE_IDS, SHAPES } from '../rules/content/shapes';
import type { ShapeId } from '../rules/content/shapes';
import { FULL_ROW, HEIGHT, WIDTH } from '../rules/well/board';
import { isSameOutline } from '../rules/well/geometry';
import type { Form } from '../rules/well/geometry';
import { settled } from '../rules/well/piece';
import { bitsIn, rateStack, WEIGHTS } from './features';
import type { Style } from './styles';

/** A straight drop: how far to turn, and where the box then goes. */
export interface Placement {
  readonly turn: number;
  readonly x: number;
  readonly rating: number;
}

export interface RatedPlacement {
  readonly masks: readonly number[];
  readonly heights: readonly number[];
  readonly rim: number;
  readonly style: Style;
}

const BLOCK_IN_SHAFT = -45;
const TOPPING_OUT = -100_000;
const LEVEL_GROUND = range(WIDTH).map(() => 0);
const MOST_ROWS = HEIGHT * 2;

/** For each shape, the turns that look different, the cheapest to reach first. */
const DISTINCT_TURNS = new Map(
  SHAPE_IDS.map((id) => {
    const turns = SHAPES[id].forms.map((form, turn) => ({ form, turn }));
    return [
      id,
      turns.filter(({ form, turn }) =>
        turns.slice(0, turn).every((other) => !isSameOutline(other.form, form)),
      ),
    ];
  }),
);

// Scratch space, because a run rates some fifty thousand placements.
const added = new Int32Array(MOST_ROWS);
const result = new Int32Array(MOST_ROWS);

export function heightsOf(masks: readonly number[]): number[] {
  const heights = [...LEVEL_GROUND];
  let unseen = FULL_ROW;
  for (let y = masks.length - 1; y >= 0 && unseen !== 0; y--) {
    const tops = (masks[y] ?? 0) & unseen;
    unseen &= ~tops;
    for (let rest = tops; rest > 0; rest &= rest - 1) heights[31 - Math.clz32(rest & -rest)] = y + 1;
  }
  return heights;
}

/** Drops a form into `added`, and returns the row just above it. */
function drop({ masks, heights }: RatedPlacement, form: Form, x: number, landing: Landing): number {
  let y = -form.bottom;
  for (const cell of form.cells) y = Math.max(y, (heights[x + cell[0]] ?? 0) - cell[1]);
  if (landing === 'rigid') {
    const bottom = y + form.bottom;
    for (let row = 0; row < form.height; row++)
      added[bottom + row] = (form.masks[row] ?? 0) << (x + form.left);
    return bottom + form.height;
  }
  let top = 0;
  const resting = form.cells.map(([dx, dy]) => [x + dx, y + dy] as const);
  for (const [column, row] of settled(masks, resting, landing)) {
    added[row] = (added[row] ?? 0) | (1 << column);
    top = Math.max(top, row + 1);
  }
  return top;
}

/** Rates the stack with `added` in it, and empties `added` again. */
function rate({ masks, rim, style }: RatedPlacement, top: number, size: number): number {
  let height = 0;
  let lines = 0;
  let eroded = 0;
  let inShaft = 0;
  let heightSum = 0;
  const rows = Math.max(top, masks.length);
  for (let y = 0; y < rows; y++) {
    const blocks = added[y] ?? 0;
    const row = (y < masks.length ? (masks[y] ?? 0) : 0) | blocks;
    if (row !== FULL_ROW) result[height++] = row;
    if (blocks === 0) continue;
    added[y] = 0;
    const count = bitsIn(blocks);
    heightSum += y * count;
    if (row === FULL_ROW) {
      lines++;
      eroded += count;
    } else {
      inShaft += bitsIn(blocks & style.reserved);
    }
  }
  return (
    (heightSum / size) * WEIGHTS.landingHeight +
    lines * eroded * WEIGHTS.erodedBlocks +
    rateStack(result, Math.min(style.floor, height), height, style.reserved) +
    inShaft * BLOCK_IN_SHAFT +
    (style.forLines[lines] ?? 0) +
    (height > rim ? TOPPING_OUT : 0)
  );
}

export function bestPlacement(prospect: RatedPlacement, shape: ShapeId, landing: Landing): Placement {
  let best: Placement = { turn: 0, x: 0, rating: -Infinity };
  for (const { form, turn } of DISTINCT_TURNS.get(shape) ?? []) {
    for (let left = 0; left + form.width <= WIDTH; left++) {
      const x = left - form.left;
      const rating = rate(prospect, drop(prospect, form, x, landing), form.cells.length);
      if (rating > best.rating) best = { turn, x, rating };
    }
  }
  return best;
}
