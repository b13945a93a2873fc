import { itemAt } from '../../../../engine/core/arrays';
import type { Landing } from '../content/effect';
import { SHAPES } from '../content/shapes';
import type { ShapeId } from '../content/shapes';
import { fits, isFilled, WIDTH } from './board';
import { isSameOutline } from './geometry';
import type { Cell, Form } from './geometry';
import { kicksFor } from './kicks';
import type { Piece } from './well';

type Masks = readonly number[];

/** A piece that sinks passes one block, and so comes to rest this much lower. */
const SINK_ROWS = 2;
const T_CORNERS: readonly Cell[] = [
  [0, 0],
  [2, 0],
  [0, 2],
  [2, 2],
];

export function formOf({ shape, turn }: Piece): Form {
  return itemAt(SHAPES[shape].forms, turn);
}

export function cellsOf(piece: Piece): Cell[] {
  return formOf(piece).cells.map(([x, y]) => [piece.x + x, piece.y + y]);
}

/** The piece, raised as little as it takes to be clear of the stack. */
export function lifted(masks: Masks, piece: Piece): Piece {
  let { y } = piece;
  while (!fits(masks, formOf(piece), piece.x, y)) y++;
  return { ...piece, y };
}

/** A new piece, centred just under the rim. */
export function spawned(masks: Masks, shape: ShapeId, rim: number): Piece {
  const { box, forms } = SHAPES[shape];
  const { bottom, height } = itemAt(forms, 0);
  return lifted(masks, { shape, turn: 0, x: Math.floor((WIDTH - box) / 2), y: rim - bottom - height });
}

export function dropDistance(masks: Masks, piece: Piece): number {
  const form = formOf(piece);
  let distance = Math.max(0, piece.y + form.bottom - masks.length);
  while (fits(masks, form, piece.x, piece.y - distance - 1)) distance++;
  return distance;
}

/** Whether a form at `x` keeps clear of so many columns of wall at each side. */
export function isBetweenWalls(form: Form, x: number, walls: number): boolean {
  return x + form.left >= walls && x + form.left + form.width <= WIDTH - walls;
}

/** Turns clockwise by quarters, taking the first kick that fits. Null if none does. */
export function turned(masks: Masks, piece: Piece, quarters: number, walls = 0): Piece | null {
  const { box, forms } = SHAPES[piece.shape];
  const turn = (piece.turn + quarters) % 4;
  const form = itemAt(forms, turn);
  const kick = kicksFor(box, piece.turn, turn).find(
    ([x, y]) => fits(masks, form, piece.x + x, piece.y + y) && isBetweenWalls(form, piece.x + x, walls),
  );
  return kick ? { shape: piece.shape, turn, x: piece.x + kick[0], y: piece.y + kick[1] } : null;
}

/** Whether a piece that has just turned is wedged: a T by three corners, and any shape by being stuck. */
export function isWedged(masks: Masks, piece: Piece): boolean {
  const { shape, x, y } = piece;
  const { forms } = SHAPES[shape];
  if (isSameOutline(itemAt(forms, 0), itemAt(forms, 1))) return false;
  if (shape === 'T' && T_CORNERS.filter(([dx, dy]) => isFilled(masks, x + dx, y + dy)).length >= 3)
    return true;
  const form = formOf(piece);
  return !fits(masks, form, x - 1, y) && !fits(masks, form, x + 1, y) && !fits(masks, form, x, y + 1);
}

/** Whether a piece lies under a block, where it could not have fallen. */
export function isTucked(masks: Masks, piece: Piece): boolean {
  return !fits(masks, formOf(piece), piece.x, piece.y + 1);
}

/** Where the blocks of a piece that rests at `cells` come to lie. */
export function settled(masks: Masks, cells: readonly Cell[], landing: Landing): readonly Cell[] {
  if (landing === 'rigid') return cells;
  const placed: Cell[] = [];
  const isFree = (x: number, y: number): boolean =>
    !isFilled(masks, x, y) && !placed.some((cell) => cell[0] === x && cell[1] === y);
  for (const [x, from] of cells.toSorted((a, b) => a[1] - b[1])) {
    let y = landing === 'sinks' ? from - SINK_ROWS : from;
    if (landing === 'sinks') while (!isFree(x, y)) y++;
    else while (isFree(x, y - 1)) y--;
    placed.push([x, y]);
  }
  return placed;
}

export function dropped(masks: Masks, piece: Piece): Piece {
  return { ...piece, y: piece.y - dropDistance(masks, piece) };
}
