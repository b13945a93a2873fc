import type { BuildId } from '../rules/content/builds';
import { HEIGHT, WIDTH } from '../rules/well/board';
import type { Well } from '../rules/well/well';

/** How a build bends the placing of one piece. */
export interface Style {
  /** Columns to keep open, as a mask. */
  readonly reserved: number;
  /** Rows below this are footing, whose holes do not matter. */
  readonly floor: number;
  /** Added to the rating for clearing 0, 1, 2… lines. */
  readonly forLines: readonly number[];
  /** Added for each line that a spin clears, and for leaving a slot for one. */
  readonly forSpin: number;
  readonly forSlot: number;
}

export interface Ground {
  readonly well: Well;
  readonly scars: number;
  readonly heatRow: number;
  readonly heights: readonly number[];
}

/** Plain survival: low and flat. */
export const FLAT: Style = { reserved: 0, floor: 0, forLines: [], forSpin: 40, forSlot: 0 };

/** With less room than this above the stack, every build clears lines as fast as it can. */
const SAFE_ROOM = 11;
const CHAIN_SHAFT = 3;
const CHAIN_DEPTH = 5;

/** The rows between the stack and the rim. */
export function roomOf({ well, scars }: Ground): number {
  return HEIGHT - scars - well.rows.length;
}

export function isSafe(ground: Ground): boolean {
  return roomOf(ground) >= SAFE_ROOM;
}

/** The left column of the lowest stretch of this width, the right wall winning a tie. */
function lowestStretch(heights: readonly number[], width: number): { left: number; top: number } {
  let lowest = { left: 0, top: Infinity };
  for (let left = 0; left + width <= WIDTH; left++) {
    let top = 0;
    for (let x = left; x < left + width; x++) top = Math.max(top, heights[x] ?? 0);
    if (top <= lowest.top) lowest = { left, top };
  }
  return lowest;
}

function deepWell(ground: Ground): Style {
  if (!isSafe(ground)) return FLAT;
  const { left, top } = lowestStretch(ground.heights, 1);
  // A shaft that is deep and still gives no big clear is blocked, and must be dug out.
  const isBlocked = top > 3 || ground.well.rows.length - top > 7;
  return isBlocked
    ? { ...FLAT, forLines: [0, -20, 0, 80, 160, 240] }
    : { ...FLAT, reserved: 1 << left, forLines: [0, -130, -110, 40, 200, 300] };
}

export function chain(ground: Ground): Style {
  const { well, heights } = ground;
  if (well.streak > 0) return { ...FLAT, forLines: [0, 70, 40, 20] };
  const { left, top } = lowestStretch(heights, CHAIN_SHAFT);
  if (!isSafe(ground) || top > 3 || well.rows.length - top > CHAIN_DEPTH) return FLAT;
  return { ...FLAT, reserved: ((1 << CHAIN_SHAFT) - 1) << left, forLines: [0, -40, -40] };
}

function heat(ground: Ground): Style {
  const floor = Math.max(0, ground.heatRow);
  const { top } = lowestStretch(ground.heights, 1);
  if (ground.well.rows.length > floor + 2) return { ...FLAT, floor: Math.min(floor, top) };
  return { ...FLAT, forLines: [0, -200, -200, -200] };
}

/** Leaves slots for a T while one is in sight. */
function lockwork(ground: Ground): Style {
  const { queue, held } = ground.well;
  if (!isSafe(ground)) return FLAT;
  return { ...FLAT, forSpin: 150, forSlot: held === 'T' || queue.includes('T') ? 45 : 25 };
}

export const STYLES: Readonly<Record<BuildId, (ground: Ground) => Style>> = {
  well: deepWell,
  chain,
  heavy: () => FLAT,
  heat,
  spin: lockwork,
};
