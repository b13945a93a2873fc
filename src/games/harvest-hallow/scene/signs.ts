import type { ScreenPoint, Size } from '../../../engine/stage/camera';

const GAP = 2;

/** A sign's middle and its size. */
export type SignBox = ScreenPoint & Size;

/** How far down each sign must move so that none covers another. Higher ones keep their place. */
export function dropsFor(signs: readonly SignBox[]): number[] {
  const drops = signs.map(() => 0);
  const settled: SignBox[] = [];
  for (const [index, sign] of [...signs.entries()].sort(([, a], [, b]) => a.y - b.y)) {
    let { y } = sign;
    for (const other of settled.toSorted((a, b) => a.y - b.y)) {
      const clearance = (sign.height + other.height) / 2 + GAP;
      const sharesColumn = Math.abs(sign.x - other.x) < (sign.width + other.width) / 2;
      if (sharesColumn && Math.abs(y - other.y) < clearance) y = other.y + clearance;
    }
    settled.push({ ...sign, y });
    drops[index] = y - sign.y;
  }
  return drops;
}
