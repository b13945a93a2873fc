import type { Lock } from '../rules/content/effect';
import { range } from 'es-toolkit';
import { SHAPE_IDS, SHAPES } from '../rules/content/shapes';
import { hasPerk, restingCells, type ActiveEffects } from '../rules/fight/active-effects';
import { fits, FULL_ROW, HEIGHT, isFilled, WIDTH } from '../rules/well/board';
import { isSameOutline } from '../rules/well/geometry';
import { dropped, formOf, isBetweenWalls, isTucked, isWedged, turned } from '../rules/well/piece';
import type { Piece } from '../rules/well/well';
import { bitsIn, rateStack, WEIGHTS } from './features';
import { fillSpinSlot } from './spin-slots';
import type { Style } from './styles';
/** How a piece gets to its place: turned and moved up top, dropped, and then perhaps slid or turned once more. */
export interface Placement {
  readonly turn: number;
  readonly x: number;
  readonly finish?: Finish;
  readonly rating: number;
}

/** A last key, pressed once the piece has been soft-dropped by so many rows. */
export interface Finish {
  readonly key: 'left' | 'right' | 'turnRight' | 'turnLeft';
  readonly rows: number;
}

/** What a placement does, as far as a tactic cares. */
export type Result = Pick<Lock, 'shape' | 'cells' | 'lines' | 'rows' | 'height' | 'isSpin'>;

export interface Prospect {
  readonly kit: ActiveEffects;
  readonly masks: readonly number[];
  readonly heights: readonly number[];
  readonly rim: number;
  readonly style: Style;
  /** Adds to a placement's rating, for the enemy's sake. */
  readonly tactic: ((result: Result) => number) | null;
}

const BLOCK_IN_SHAFT = -45;
const TOPPING_OUT = -100_000;
/** A tuck takes longer than a drop. */
const TUCKING = -12;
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
const stack = new Int32Array(MOST_ROWS);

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

function wallMask({ traits: { walls } }: ActiveEffects): number {
  const side = (1 << walls) - 1;
  return side | (side << (WIDTH - walls));
}

/** Rates the stack with a resting piece in it. */
function rate(prospect: Prospect, piece: Piece, isSpin: boolean): number {
  const { kit, masks, rim, style, tactic } = prospect;
  const cells = restingCells(kit, masks, piece);
  const walls = wallMask(kit);
  const rows: number[] = [];
  let top = masks.length;
  let heightSum = 0;
  for (const [x, y] of cells) {
    added[y] = (added[y] ?? 0) | (1 << x);
    top = Math.max(top, y + 1);
    heightSum += y;
  }
  let height = 0;
  let eroded = 0;
  let inShaft = 0;
  for (let y = 0; y < top; y++) {
    const blocks = added[y] ?? 0;
    const row = (y < masks.length ? (masks[y] ?? 0) : 0) | blocks | walls;
    added[y] = 0;
    if (row === FULL_ROW) {
      rows.push(y);
      eroded += bitsIn(blocks);
    } else {
      stack[height++] = row;
      inShaft += bitsIn(blocks & style.reserved);
    }
  }
  const lines = rows.length;
  const result = { shape: piece.shape, cells, lines, rows, height, isSpin };
  const slot = style.forSlot > 0 ? fillSpinSlot(stack, height) : null;
  const left = slot?.height ?? height;
  return (
    (heightSum / cells.length) * WEIGHTS.landingHeight +
    lines * eroded * WEIGHTS.erodedBlocks +
    rateStack(stack, Math.min(style.floor, left), left, style.reserved | walls) +
    inShaft * BLOCK_IN_SHAFT +
    (isSpin && lines > 0 ? style.forSpin * lines : (style.forLines[lines] ?? 0)) +
    (slot ? style.forSlot * (1 + slot.lines) : 0) +
    (tactic?.(result) ?? 0) +
    (height > rim ? TOPPING_OUT : 0)
  );
}

/** The places under an overhang that one more key takes a resting piece to, and whether each is a spin. */
function finishesOf({ masks, kit }: Prospect, piece: Piece): [Finish['key'], Piece, boolean][] {
  const { walls, tucksSpin } = kit.traits;
  const slid = (by: number): Piece | null =>
    fits(masks, formOf(piece), piece.x + by, piece.y) && isBetweenWalls(formOf(piece), piece.x + by, walls)
      ? { ...piece, x: piece.x + by }
      : null;
  const tries: [Finish['key'], Piece | null][] = [
    ['left', slid(-1)],
    ['right', slid(1)],
    ['turnRight', turned(masks, piece, 1, walls)],
    ['turnLeft', turned(masks, piece, 3, walls)],
  ];
  return tries.flatMap(([key, moved]) => {
    if (!moved) return [];
    const rested = dropped(masks, moved);
    const isTurned = rested.y === moved.y && rested.turn !== piece.turn;
    const isSpin = (isTurned && isWedged(masks, rested)) || (tucksSpin > 0 && isTucked(masks, rested));
    return isSpin || isTucked(masks, rested) ? [[key, rested, isSpin]] : [];
  });
}

/** Whether some hole is open at its side, which a tuck or a spin needs. */
function hasOverhang({ masks, heights }: Prospect): boolean {
  return heights.some((height, x) => {
    const lowerSide = Math.min(heights[x - 1] ?? height, heights[x + 1] ?? height);
    for (let y = lowerSide; y < height; y++) if (!isFilled(masks, x, y)) return true;
    return false;
  });
}

export function bestPlacement(prospect: Prospect, falling: Piece): Placement {
  const { shape } = falling;
  const { heights, kit } = prospect;
  const mayTuck = hasOverhang(prospect);
  const alwaysSpins = hasPerk(kit, shape, 'alwaysSpins');
  let best: Placement = { turn: 0, x: 0, rating: -Infinity };
  for (const { form, turn } of DISTINCT_TURNS.get(shape) ?? []) {
    for (let left = kit.traits.walls; left + form.width <= WIDTH - kit.traits.walls; left++) {
      const x = left - form.left;
      let y = -form.bottom;
      for (const cell of form.cells) y = Math.max(y, (heights[x + cell[0]] ?? 0) - cell[1]);
      const piece = { shape, turn, x, y };
      const rating = rate(prospect, piece, alwaysSpins);
      if (rating > best.rating) best = { turn, x, rating };
      for (const [key, tucked, isSpin] of mayTuck ? finishesOf(prospect, piece) : []) {
        const tuckRating = rate(prospect, tucked, isSpin || alwaysSpins) + TUCKING;
        if (tuckRating > best.rating)
          best = { turn, x, finish: { key, rows: Math.max(0, falling.y - y) }, rating: tuckRating };
      }
    }
  }
  return best;
}
