import { itemAt } from '../../../../engine/core/arrays';
import { gridOf } from '../../rules/grid';
import { GAP } from '../../rules/stack';
import type { Stack } from '../../rules/stack';

export type Direction = 'up' | 'down' | 'left' | 'right';

/** The cell that an arrow key leads to. Left and right zigzag along a row, so that each undoes the other. */
export function cellTowards(stacks: readonly Stack[], from: number, direction: Direction): number | null {
  const { hexes } = gridOf(stacks.length);
  const { q, r } = itemAt(hexes, from);
  const sideways = { up: 0, down: 0, left: -1, right: 1 }[direction];
  const zigzag = q % 2 === 0 ? [1, -1] : [-1, 1];
  const halfRows = { up: [-2], down: [2], left: zigzag, right: zigzag }[direction];
  const cells = halfRows.map((down) =>
    hexes.findIndex((hex) => hex.q === q + sideways && 2 * hex.r + hex.q === 2 * r + q + down),
  );
  return cells.find((cell) => cell >= 0 && stacks[cell] !== GAP) ?? null;
}
