import type { MaterialId } from '../../rules/content/materials';
import { editions } from '../../rules/editions';
import { DIVIDER_WIDTH, emptyBeaker, wellsOf } from '../../rules/layout';
import type { Puzzle } from '../../rules/puzzle/puzzle';
import { HEIGHT, packGrid } from '../../rules/sand/grid';
import { paint, type Box } from '../../rules/sand/paint';
const DIVIDER_HEIGHT = 26;

/** A shipped puzzle as it is written. */
export interface Design extends Pick<Puzzle, 'title' | 'goal' | 'vials'> {
  /** The line that teaches it. */
  readonly note: string;
  readonly tools?: Puzzle['tools'];
  /** The five wells, each as the depths of its layers from the bottom up. */
  readonly wells: readonly Readonly<Partial<Record<MaterialId, number>>>[];
  /** Glass, unless they are given. */
  readonly dividers?: readonly MaterialId[];
  readonly dividerHeight?: number;
  /** Anything else, painted last. */
  readonly parts?: readonly (readonly [MaterialId, Box])[];
  /** In the form that a link carries. A test plays it. */
  readonly solution: string;
}

export function gridOf({ wells, dividers = [], dividerHeight = DIVIDER_HEIGHT, parts = [] }: Design): string {
  const { beaker } = editions.newest.beakers;
  const cells = emptyBeaker(beaker);
  for (const [well, [left, right]] of wellsOf(beaker).entries()) {
    const layers = wells[well] ?? {};
    let floor = HEIGHT;
    for (const [material, depth] of Object.entries(layers) as [MaterialId, number][]) {
      const top = floor - depth;
      paint(cells, [left, top, right, floor], material);
      floor = top;
    }
  }
  for (const [place, x] of beaker.dividers.entries())
    paint(cells, [x, HEIGHT - dividerHeight, x + DIVIDER_WIDTH, HEIGHT], dividers[place] ?? 'glass');
  for (const [material, box] of parts) paint(cells, box, material);
  return packGrid(cells);
}
