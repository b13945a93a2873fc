import { MATERIAL_IDS } from '../content/materials';
import type { MaterialId } from '../content/materials';
import { GLASS, MATERIAL_MASK, NEW_BIT } from './cell';
import { HEIGHT, indexOf, STRIDE, WIDTH } from './grid';
import type { Pour } from './pour';
import { MIN_CELLS } from './reaction-log';
import type { Reacted } from './reaction-log';

/** A band counts as a layer once it is this many cells thick. */
const LAYER_CELLS = 2;

/** What a pour did in the beaker: all that scoring may ask about. */
export interface Outcome {
  readonly reactions: readonly Reacted[];
  readonly ticks: number;
  /** Solid cells destroyed. */
  readonly broken: number;
  /** Cells thrown by explosions. */
  readonly thrown: number;
  /** The columns from the leftmost reaction to the rightmost. */
  readonly span: number;
  /** The most materials that lie in layers in any one column afterwards. */
  readonly layers: number;
  /** The cells of each material afterwards. */
  readonly census: Readonly<Partial<Record<MaterialId, number>>>;
  /** What it poured or made, and left in the beaker. Only an edition that scores setups has these two. */
  readonly laid?: readonly MaterialId[];
  /** What earlier pours had laid, and this one set off. */
  readonly used?: readonly MaterialId[];
}

const END = indexOf(0, HEIGHT);

function survey(cells: Int32Array): Required<Pick<Outcome, 'layers' | 'census' | 'laid'>> {
  const counts = new Int32Array(32);
  const added = new Int32Array(32);
  let layers = 0;
  for (let x = 0; x < WIDTH; x++) {
    let seen = 0;
    let found = 0;
    let previous = 0;
    let thickness = 0;
    for (let index = indexOf(x, 0); index < END; index += STRIDE) {
      const material = (cells[index] ?? 0) & MATERIAL_MASK;
      thickness = material === previous ? thickness + 1 : 1;
      previous = material;
      if (material <= GLASS) continue;
      counts[material] = (counts[material] ?? 0) + 1;
      if ((cells[index] ?? 0) & NEW_BIT) added[material] = (added[material] ?? 0) + 1;
      if (thickness !== LAYER_CELLS || (seen >> material) & 1) continue;
      seen |= 1 << material;
      found++;
    }
    layers = Math.max(layers, found);
  }
  const census: Partial<Record<MaterialId, number>> = {};
  for (const [code, id] of MATERIAL_IDS.entries()) if (counts[code]) census[id] = counts[code];
  return { layers, census, laid: MATERIAL_IDS.filter((_, code) => (added[code] ?? 0) >= MIN_CELLS) };
}

export function outcomeOf({ log, world }: Pour, hasSetups: boolean): Outcome {
  const { laid, ...found } = survey(world.cells);
  return {
    reactions: log.entries(),
    ticks: world.tick,
    broken: log.broken,
    thrown: log.thrown,
    span: Math.max(0, log.right - log.left + 1),
    ...found,
    ...(hasSetups && { laid, used: log.used() }),
  };
}
