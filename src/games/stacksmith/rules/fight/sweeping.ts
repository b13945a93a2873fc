import { range } from 'es-toolkit';
import type { Sweep } from '../content/effect';
import { blockAt, countOf, EMPTY, isFull, WIDTH, withBlocks, type Rows } from '../well/board';
import type { Cell } from '../well/geometry';
export interface Swept {
  readonly rows: string[];
  readonly damage: number;
  /** Every cell that was filled or emptied. */
  readonly cells: Cell[];
}

function blockCount(rows: Rows): number {
  return rows.length * WIDTH - countOf(rows, EMPTY);
}

/** Carries out a change to a stack, and takes out the lines that it completes. */
export function sweep(before: Rows, { rows: changed, worth }: Sweep): Swept {
  const rows = changed.filter((row) => !isFull(row));
  const destroyed =
    Math.max(0, blockCount(before) - blockCount(changed)) + (changed.length - rows.length) * WIDTH;
  const cells = range(before.length).flatMap((y) =>
    range(WIDTH)
      .map((x): Cell => [x, y])
      .filter((cell) => (blockAt(before, cell) === EMPTY) !== (blockAt(rows, cell) === EMPTY)),
  );
  return { rows: withBlocks(rows, [], EMPTY), damage: destroyed * worth, cells };
}
