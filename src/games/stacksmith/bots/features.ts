import { range } from 'es-toolkit';
import { FULL_ROW, WIDTH } from '../rules/well/board';

/** Dellacherie's features as Thiery and Scherrer extended and weighted them, and one more for digging. */
export const WEIGHTS = {
  landingHeight: -12.63,
  erodedBlocks: 6.6,
  rowTransitions: -9.22,
  columnTransitions: -19.77,
  holes: -13.08,
  wells: -10.49,
  holeDepth: -1.61,
  topHoleDepth: -6,
  rowsWithHoles: -24.04,
};

const RIGHT_COLUMN = 1 << (WIDTH - 1);
const WALLS = 1 | (1 << (WIDTH + 1));

function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest > 0; rest &= rest - 1) count++;
  return count;
}

const MASKS = range(FULL_ROW + 1);
const BITS = Uint8Array.from(MASKS, countBits);
const ROW_TRANSITIONS = Uint8Array.from(MASKS, (row) => {
  const walled = (row << 1) | WALLS;
  // An empty row has two, which every board shares above its stack.
  return countBits((walled ^ (walled >> 1)) & ((1 << (WIDTH + 1)) - 1));
});

export function bitsIn(row: number): number {
  return BITS[row] ?? 0;
}

/**
 * Rates the rows from `floor` up to `height`, higher being better.
 * The `reserved` columns are read as wall, so that keeping them open costs nothing.
 */
export function rateStack(rows: Int32Array, floor: number, height: number, reserved: number): number {
  let rowTransitions = 0;
  let columnTransitions = 0;
  let holes = 0;
  let wells = 0;
  let holeDepth = 0;
  let topHoleDepth = 0;
  let rowsWithHoles = 0;
  let covered = 0;
  // The blocks above the current row, counted for all columns at once: a mask for each binary digit.
  let ones = 0;
  let twos = 0;
  let fours = 0;
  let eights = 0;
  // The columns whose well is at least 1, 2 and 3 deep here.
  let well = 0;
  let well2 = 0;
  let well3 = 0;
  let above = reserved;

  for (let y = height - 1; y >= floor; y--) {
    const blocks = rows[y] ?? 0;
    const row = blocks | reserved;
    rowTransitions += (ROW_TRANSITIONS[row] ?? 0) - 2;
    columnTransitions += bitsIn(row ^ above);
    const hidden = covered & ~row;
    if (hidden !== 0) {
      const shallow = bitsIn(ones & hidden) + 2 * bitsIn(twos & hidden);
      const depth = shallow + 4 * bitsIn(fours & hidden) + 8 * bitsIn(eights & hidden);
      if (holes === 0) topHoleDepth = depth;
      holes += bitsIn(hidden);
      holeDepth += depth;
      rowsWithHoles++;
    }
    const between = ~(row | covered) & ((row << 1) | 1) & ((row >> 1) | RIGHT_COLUMN) & FULL_ROW;
    well3 = well2 & between;
    well2 = well & between;
    well = between;
    if (well !== 0) wells += bitsIn(well) + bitsIn(well2) + bitsIn(well3);

    eights |= fours & twos & ones & blocks;
    fours ^= twos & ones & blocks;
    twos ^= ones & blocks;
    ones ^= blocks;
    covered |= blocks;
    above = row;
  }
  columnTransitions += bitsIn(above ^ FULL_ROW);

  return (
    rowTransitions * WEIGHTS.rowTransitions +
    columnTransitions * WEIGHTS.columnTransitions +
    holes * WEIGHTS.holes +
    wells * WEIGHTS.wells +
    holeDepth * WEIGHTS.holeDepth +
    topHoleDepth * WEIGHTS.topHoleDepth +
    rowsWithHoles * WEIGHTS.rowsWithHoles
  );
}
