import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { heightOf, Layout } from './layout';
import { pickCell } from './pick';

const PHONE = { width: 360, height: 480 };

it.each([7, 19, 37])('on %i cells, the tallest stacks never hide the middle of a cell', (cells) => {
  const towers = range(cells).map(() => '01'.repeat(40));
  const layout = new Layout(towers, PHONE, 'below');
  const seen = range(cells).map((cell) => {
    return pickCell(layout, towers.with(cell, '0'), layout.toScreen(layout.cellAt(cell, heightOf(1))), false);
  });
  expect(seen).toEqual(range(cells));
});

it('picks nothing off the board, or in a gap', () => {
  const stacks = range(19).map((cell) => (cell === 9 ? '-' : ''));
  const layout = new Layout(stacks, PHONE, 'below');
  expect(pickCell(layout, stacks, { x: 2, y: 2 }, true)).toBeNull();
  expect(pickCell(layout, stacks, layout.toScreen(layout.cellAt(9)), true)).toBeNull();
});
