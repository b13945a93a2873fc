import { expect, it } from 'vitest';
import { cellsOf, countIn } from '../../../../tests/support/pour-decisions';
import { isBeakerGrid } from '../rules/puzzle/puzzle';
import { Editor } from './editor';
import { EMPTY_LAYOUT, Sandbox, settled } from './sandbox';
import { STAMPS } from './stamps';

function run(sandbox, ticks) {
  for (let tick = 0; tick < ticks; tick++) sandbox.step();
  return sandbox.layout.grid;
}

it('goes on reacting long after a pour would have ended', () => {
  const sandbox = new Sandbox(EMPTY_LAYOUT);
  sandbox.paint({ x: 40, y: 58 }, 7, 'oil', true);
  expect(countIn(run(sandbox, 700), 'oil')).toBeGreaterThan(100);
  sandbox.paint({ x: 40, y: 58 }, 4, 'lava', true);
  expect(countIn(run(sandbox, 700), 'oil')).toBeLessThan(15);
});

it('fills from a tap, empties through a drain, and loses both to the eraser', () => {
  const sandbox = new Sandbox(EMPTY_LAYOUT);
  sandbox.addSpout({ x: 40, y: 4, material: 'water' });
  const filled = countIn(run(sandbox, 200), 'water');
  expect(filled).toBeGreaterThan(100);
  sandbox.paint({ x: 40, y: 4 }, 0, 'air');
  sandbox.addSpout({ x: 40, y: 63, material: 'air' });
  expect(countIn(run(sandbox, 400), 'water')).toBeLessThan(filled / 2);
  expect(sandbox.spouts).toHaveLength(1);
});

it('keeps every grain that the wind has in the air', () => {
  const sandbox = new Sandbox(EMPTY_LAYOUT);
  sandbox.paint({ x: 20, y: 60 }, 4, 'sand', true);
  const grains = countIn(sandbox.layout.grid, 'sand');
  sandbox.blow({ x: 20, y: 60 }, 9, { x: 1, y: -2 });
  expect(countIn(run(sandbox, 3), 'sand')).toBe(grains);
  const landed = cellsOf(run(sandbox, 200)).filter(({ material, x }) => material === 'sand' && x > 30);
  expect(landed.length).toBeGreaterThan(grains / 2);
});

it.each(Object.keys(STAMPS))('the %s stays inside the glass, even in a corner', (id) => {
  const sandbox = new Sandbox(EMPTY_LAYOUT);
  for (const [x, y] of [
    [0, 0],
    [79, 63],
    [0, 63],
    [40, 30],
  ])
    sandbox.stamp(id, { x, y });
  expect(sandbox.layout.grid).not.toBe(EMPTY_LAYOUT.grid);
  expect(isBeakerGrid(settled(sandbox.layout.grid))).toBe(true);
});

it('paints a quick stroke without gaps, and undoes it as one', () => {
  const editor = new Editor();
  editor.replace(EMPTY_LAYOUT);
  editor.store.setState({ material: 'wood', radius: 0 });
  editor.press({ x: 10, y: 20 });
  editor.drag({ x: 59, y: 30 });
  editor.release();
  expect(countIn(editor.layout.grid, 'wood')).toBe(50);
  editor.undo();
  expect(editor.layout).toEqual(EMPTY_LAYOUT);
});
