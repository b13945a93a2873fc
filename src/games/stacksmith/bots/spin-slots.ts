import { FULL_ROW, WIDTH } from '../rules/well/board';
/**
 * Looks for a slot that a T could be spun into: three cells wide over a notch, under one overhang. If there is one,
 * it is filled in `rows` and its lines are taken out, so that its overhang is not rated as a hole.
 */
export function fillSpinSlot(rows: Int32Array, height: number): { height: number; lines: number } | null {
  let covered = 0;
  for (let y = height - 2; y >= 1; y--) {
    const [under = 0, row = 0, over = 0] = rows.subarray(y - 1, y + 2);
    for (let x = 1; x < WIDTH - 1; x++) {
      const [bar, stem] = [7 << (x - 1), 1 << x];
      const roof = over & bar;
      const hasOneRoof = roof === stem << 1 || roof === stem >> 1;
      const isOpen = (covered & bar & ~roof) === 0 && (row & bar) === 0;
      if (!hasOneRoof || !isOpen || (under & bar) !== (bar ^ stem)) continue;
      const kept = [under | stem, row | bar].filter((filled) => filled !== FULL_ROW);
      const lines = 2 - kept.length;
      rows.set(kept, y - 1);
      rows.copyWithin(y + 1 - lines, y + 1, height);
      return { height: height - lines, lines };
    }
    covered |= over;
  }
  return null;
}
