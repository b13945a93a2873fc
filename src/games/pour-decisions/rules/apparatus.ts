import { range } from 'es-toolkit';
import { itemAt } from '../../../engine/core/arrays';
import type { Rng } from '../../../engine/core/rng';
import type { ApparatusId } from './content/apparatus';
import { MATERIAL_IDS } from './content/materials';
import type { MaterialId } from './content/materials';
import { AIR, MATERIAL_MASK } from './sand/cell';
import { HEIGHT, indexOf } from './sand/grid';
import { paint } from './sand/paint';
import type { Box } from './sand/paint';

const CHUTE_LENGTH = 9;
const SLUICE_HEIGHT = 14;

/** A beaker that has been filled, and is being fitted with apparatus. */
export interface Site {
  readonly cells: Int32Array;
  readonly wells: readonly { readonly from: number; readonly to: number; readonly isEmpty: boolean }[];
  /** The row of the dividers' tops. */
  readonly rim: number;
  isCalm(first: MaterialId, second: MaterialId): boolean;
}

type Well = Site['wells'][number];

/** Whether a material could fill a box without reacting with anything in it or beside it. */
function fitsCalmly(site: Site, [left, top, right, bottom]: Box, material: MaterialId): boolean {
  const around = range(top - 1, bottom + 1).flatMap((y) =>
    range(left - 1, right + 1).map((x) => indexOf(x, y)),
  );
  return around.every((index) => {
    return site.isCalm(material, itemAt(MATERIAL_IDS, (site.cells[index] ?? AIR) & MATERIAL_MASK));
  });
}

/** Each builds at a well, and returns whether that well suited it. */
const BUILDERS: Record<ApparatusId, (site: Site, well: Well, rng: Rng) => boolean> = {
  lid(site, { from, to, isEmpty }, rng) {
    const box: Box = [from - 1, site.rim - 2, to + 1, site.rim];
    const material = rng.shuffled<MaterialId>(['wood', 'ice']).find((each) => fitsCalmly(site, box, each));
    if (isEmpty || !material) return false;
    paint(site.cells, box, material, AIR);
    return true;
  },
  burner(site, { from, to, isEmpty }) {
    const middle = (from + to) >> 1;
    const top = site.rim + 5;
    if (!isEmpty || top + 4 > HEIGHT) return false;
    paint(site.cells, [middle - 1, top, middle + 1, HEIGHT], 'glass');
    paint(site.cells, [middle - 3, top, middle + 3, top + 4], 'glass');
    paint(site.cells, [middle - 2, top, middle + 2, top + 3], 'lava');
    return true;
  },
  chute(site, well, rng) {
    const place = site.wells.indexOf(well);
    const sides = [-1, 1].filter((side) => site.wells[place + side]);
    const side = rng.pick(sides);
    const start = side > 0 ? well.to - CHUTE_LENGTH + 3 : well.from + CHUTE_LENGTH - 4;
    for (const step of range(CHUTE_LENGTH)) {
      const [x, y] = [start + side * step, site.rim - 5 - CHUTE_LENGTH + step];
      paint(site.cells, [x, y, x + 1, y + 2], 'glass', AIR);
    }
    return true;
  },
  sluice(site, well) {
    const next = site.wells[site.wells.indexOf(well) + 1];
    if (!next) return false;
    const gate: Box = [well.to, Math.max(site.rim, HEIGHT - SLUICE_HEIGHT), next.from, HEIGHT];
    if (!fitsCalmly(site, gate, 'ice')) return false;
    paint(site.cells, [well.to, site.rim, next.from, HEIGHT], 'glass');
    paint(site.cells, gate, 'ice');
    return true;
  },
};

/** Builds each at a random well that suits it and has none of its kind. One that suits no well is left out. */
export function installApparatus(site: Site, apparatus: readonly ApparatusId[], rng: Rng): void {
  const taken = new Set<string>();
  for (const id of apparatus) {
    const free = rng.shuffled(site.wells).filter(({ from }) => !taken.has(`${id} ${from}`));
    const well = free.find((each) => BUILDERS[id](site, each, rng));
    if (well) taken.add(`${id} ${well.from}`);
  }
}
