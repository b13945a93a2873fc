import { expect, it } from 'vitest';
import {
  premoveDropIntent,
  premoveIntent,
  premoveTargets,
} from '../../src/games/royal-showdown/scene/premoves';
import { emptySelection, selectionAfterMove } from '../../src/games/royal-showdown/scene/selection';

const FEN = 'r3k3/1P6/8/8/8/8/4P3/R3K2R b K - 0 1';

it('lets a piece aim wherever it could go on an empty board', () => {
  expect(premoveTargets(FEN, 'e2').sort()).toEqual(['d3', 'e3', 'e4', 'f3']);
  expect(premoveTargets(FEN, 'e1').sort()).toEqual(['d1', 'd2', 'e2', 'f1', 'f2', 'g1']);
  expect(premoveTargets(FEN, 'a1')).toHaveLength(14);
});

it('promotes to a queen, castles by a drop on the rook, and picks up only its own pieces', () => {
  expect(premoveIntent(FEN, 'w', 'b7', 'a8').move).toEqual({ from: 'b7', to: 'a8', promotion: 'q' });
  expect(premoveDropIntent(FEN, 'w', 'e1', 'h1').move).toEqual({ from: 'e1', to: 'g1' });
  expect(['e2', 'a8'].map((square) => premoveIntent(FEN, 'w', null, square).square)).toEqual(['e2', null]);
});

it('keeps a piece in the hand while the other side moves, unless it is taken', () => {
  const afterCapture = '4k3/1P6/8/8/8/8/4P3/r3K2R w K - 0 2';
  const held = (selected, side) =>
    selectionAfterMove({ ...emptySelection(FEN), selected }, afterCapture, side).selected;
  expect([held('h1', 'w'), held('a1', 'w'), held('h1', undefined)]).toEqual(['h1', null, null]);
});
