import { range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { settle } from './cascade';
import { gridOf } from './grid';

const { names } = gridOf(19);

/** Settles a board given by cell name. The cells are placed in the order written, so the last is the newest. */
function settled(cells, threshold = 10) {
  const order = Object.keys(cells);
  const board = {
    stacks: names.map((name) => cells[name] ?? ''),
    placedAt: names.map((name) => order.indexOf(name) + 1),
  };
  const result = settle(board, names.indexOf(order.at(-1)), threshold);
  const left = Object.fromEntries(
    result.stacks.flatMap((stack, cell) => (stack ? [[names[cell], stack]] : [])),
  );
  const hops = result.events.flatMap((event) => event.hops ?? []);
  return { ...result, left, hops: hops.map(({ from, to, count }) => `${names[from]}>${names[to]}:${count}`) };
}

it('lays out 7, 19 and 37 cells, with six neighbours in the middle and three at a corner', () => {
  for (const cells of [7, 19, 37]) {
    const { neighbours, names: all } = gridOf(cells);
    expect(new Set(all).size).toBe(cells);
    expect([neighbours[(cells - 1) / 2].length, neighbours[0].length]).toEqual([6, 3]);
  }
  expect(gridOf(19).neighbours[9].map((cell) => names[cell])).toEqual(['B2', 'B3', 'C2', 'C4', 'D2', 'D3']);
});

describe('merging', () => {
  it('leaves different colours, and stacks that do not touch, alone', () => {
    expect(settled({ C1: '00', C2: '01', C4: '11' }).events).toEqual([]);
  });

  it('moves top runs from neighbour to neighbour, farthest first, to the newest on a tie', () => {
    const { hops, left } = settled({ C1: '00', C2: '0', C3: '000' });
    expect(hops).toEqual(['C1>C2:2', 'C2>C3:3']);
    expect(left).toEqual({ C3: '000000' });
  });

  it('prefers the receiver that empties a cell', () => {
    expect(settled({ C2: '10', C3: '0' }).left).toEqual({ C2: '100' });
  });

  it('prefers the receiver that leaves fewer runs', () => {
    expect(settled({ C4: '21', C2: '20', C3: '10' }).left).toEqual({ C2: '200', C4: '211' });
  });

  it('prefers a burst to an empty cell', () => {
    const { left, bursts } = settled({ C1: '2111111111', C3: '0', C2: '210' });
    expect([bursts, left]).toEqual([1, { C2: '22', C3: '00' }]);
  });

  it('takes the placed cell’s group first, then the one with the lowest cell', () => {
    const { events } = settled({ E1: '2', E2: '2', A1: '1', A2: '1', C3: '0', C4: '0' });
    expect(events.map(({ colour }) => colour)).toEqual(['0', '1', '2']);
  });
});

describe('bursting', () => {
  it.each(range(10).map((index) => index + 6))('happens at a threshold of %i and not below', (threshold) => {
    expect(settled({ C2: '0'.repeat(threshold - 2), C3: '0' }, threshold).bursts).toBe(0);
    expect(settled({ C2: '0'.repeat(threshold - 1), C3: '0' }, threshold).bursts).toBe(1);
  });

  it('takes a long run whole, and only when the gather is over', () => {
    const result = settled({ C1: '000000000', C2: '0000', C3: '000' });
    expect(result).toMatchObject({ bursts: 1, cleared: 16, left: {} });
  });
});

describe('special tiles', () => {
  it('a wild takes the colour it has most of beside it', () => {
    expect(settled({ C2: '000', B3: '11', D3: '11', C3: 'w' }).left).toEqual({ C2: '000', C3: '11111' });
  });

  it('a wild waits for a neighbour, and wakes when it is uncovered', () => {
    expect(settled({ C3: '1w' }).left).toEqual({ C3: '1w' });
    expect(settled({ C2: '0', C3: 'w0' }).left).toEqual({ C3: '000' });
  });

  it('a frozen stack ignores merges, and thaws and joins in after a burst beside it', () => {
    expect(settled({ C2: '00*', C3: '00' }).events).toEqual([]);
    expect(settled({ C2: '11*', C4: '000000000', C3: '10' }).left).toEqual({ C3: '111' });
  });

  it('stones do not merge with one another', () => {
    expect(settled({ C2: '#', C3: '#' }).events).toEqual([]);
  });
});
