import { describe, expect, it } from 'vitest';
import { codeOf } from '../rules/content/materials';
import { AIR, CAUSE_SHIFT, WALL } from '../rules/sand/cell';
import { HEIGHT, indexOf, solidWall } from '../rules/sand/grid';
import { FIELD, Field, texelOf } from './field';
import { FRAME } from './frame';

const [FIRE, SAND] = [codeOf('fire'), codeOf('sand')];

function gridWith(...cells) {
  const grid = solidWall();
  for (const [x, y, cell] of cells) grid[indexOf(x, y)] = cell;
  return grid;
}

describe('the field', () => {
  it('puts each cell where the shaders look for it, with air above the grid and wall below', () => {
    const field = new Field();
    field.paint(gridWith([5, 7, SAND]));
    const at = (x, y) => field.image[(y - FRAME.top) * FIELD.width + FIELD.frameLeft + x - FRAME.left];
    expect([at(5, 7), at(5, -1), at(5, HEIGHT + 1)]).toEqual([SAND, AIR, WALL]);
  });

  it('shows a grain in flight above the grid for one picture only', () => {
    const field = new Field();
    field.paint(solidWall(), [{ x: 10 << 8, y: -3 << 8, cell: SAND }]);
    expect(field.cells[texelOf(10, -3)]).toBe(SAND);
    field.paint(solidWall());
    expect(field.cells[texelOf(10, -3)]).toBe(AIR);
  });

  it('keeps the soot of a reaction’s flame, and not of a poured one, until it is wiped', () => {
    const field = new Field();
    const soot = () => [field.soot[texelOf(1, 1)], field.soot[texelOf(2, 1)]];
    field.paint(gridWith([1, 1, FIRE | (1 << CAUSE_SHIFT)], [2, 1, FIRE]));
    expect(field.blaze).toBeGreaterThan(0);
    field.paint(solidWall());
    expect([field.blaze, soot()]).toEqual([0, [1, 0]]);
    field.wipe();
    expect(soot()).toEqual([0, 0]);
  });
});
