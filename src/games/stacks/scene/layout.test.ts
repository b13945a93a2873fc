import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { layoutWithTray } from './layout';

const BOARD = range(19).map(() => '');

it.each([
  ['an upright phone', 360, 480, 'below'],
  ['a desktop', 648, 650, 'below'],
  ['a phone on its side', 456, 316, 'beside'],
  ['a phone on its side, next to the tutorial', 400, 316, 'beside'],
  ['a desktop with the interface doubled', 912, 632, 'beside'],
])('on %s (%i by %i) the tray is %s the board', (_screen, width, height, side) => {
  const { cells, slots } = layoutWithTray(BOARD, { width, height });
  const isBeside = slots.every((slot) => cells.every((cell) => slot.x > cell.x));
  const isBelow = slots.every((slot) => cells.every((cell) => slot.z > cell.z));
  expect({ isBeside, isBelow }).toEqual({ isBeside: side === 'beside', isBelow: side === 'below' });
});
