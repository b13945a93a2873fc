import { range } from 'es-toolkit';
import type { Harm } from '../rules/content/curses';
import { JUNK, WIDTH } from '../rules/well/board';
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

  rise.forEach((row, y) => COLUMNS.forEach((x) => put(row[x] === JUNK ? 'rise' : 'gap', x, y)));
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
