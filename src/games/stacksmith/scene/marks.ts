import { range } from 'es-toolkit';
import type { Harm } from '../rules/content/curses';
import type { Zone } from '../rules/content/enemy-rules';
import { EMPTY, WIDTH } from '../rules/well/board';
import type { Tile } from './atlas';

export interface Mark {
  readonly tile: Tile;
  readonly x: number;
  readonly y: number;
  readonly height?: number;
}

const COLUMNS = range(WIDTH);
const EDGES = [0, WIDTH - 1];

/** Where on the stack a curse will land. One that acts on pieces is marked along the rim, where they enter. */
export function marksOf(harm: Harm, stackHeight: number, rim: number): Mark[] {
  const { rise = [], add = [], remove = [], slide, mirror, slip, hexSeconds } = harm;
  const marks: Mark[] = [];
  const put = (tile: Tile, x: number, y: number): number => marks.push({ tile, x, y });
  const rows = range(Math.max(1, stackHeight));

  // Rising junk is marked only at its gaps and edges, so that the rows under it stay readable.
  for (const [y, row] of rise.entries()) {
    for (const x of COLUMNS) {
      if (row[x] === EMPTY) put('gap', x, y);
      else if (EDGES.includes(x)) put('rise', x, y);
    }
  }
  for (const x of rise.length > 0 ? COLUMNS : []) put('crest', x, rise.length - 1);
  for (const [x, y] of add) {
    put('add', x, y);
    const isTop = !add.some((other) => other[0] === x && other[1] > y);
    if (isTop) marks.push({ tile: 'beam', x, y: y + 1, height: Math.max(0, rim - y - 1) });
  }
  for (const [x, y] of remove) put('remove', x, y);
  for (const y of slide ? rows.slice(slide.from) : []) {
    for (const x of EDGES) put(slide?.by === 1 ? 'right' : 'left', x, y);
  }
  for (const y of mirror ? rows : []) {
    for (const x of EDGES) put(x === 0 ? 'right' : 'left', x, y);
  }
  for (const x of slip || hexSeconds ? COLUMNS : []) put('rune', x, rim - 1);
  return marks;
}

/** Where an enemy's rule applies. It is drawn behind the stack. */
export function zoneMarks(zone: Zone, rim: number): Mark[] {
  switch (zone.kind) {
    case 'weak':
    case 'guarded':
      return zone.columns.flatMap((x): Mark[] => [
        { tile: zone.kind, x, y: 0, height: rim },
        { tile: `${zone.kind}Sign`, x, y: rim - 4 },
      ]);
    case 'gems':
      return zone.cells.map(([x, y]) => ({ tile: 'pearl', x, y }));
    case 'glowing':
      return COLUMNS.map((x) => ({ tile: 'glowing', x, y: zone.row }));
    default:
      return COLUMNS.map((x) => ({ tile: zone.kind, x, y: zone.row - Number(zone.kind === 'below') }));
  }
}
