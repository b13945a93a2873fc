import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import { itemAt } from '../../../engine/core/arrays';
import type { BeakerId } from '../rules/content/beakers';
import { MATERIAL_IDS } from '../rules/content/materials';
import { WALL } from '../rules/sand/cell';
import { HEIGHT, materialAt, unpackGrid, WIDTH } from '../rules/sand/grid';
import { useEdition } from '../ui/use-edition';
import { LOOKS } from './palette';

/** For each material, a path of its runs along the rows. */
function pathsOf(grid: string): Map<number, string> {
  const cells = unpackGrid(grid);
  const paths = new Map<number, string>();
  for (const y of range(HEIGHT)) {
    for (let x = 0, end = 0; x < WIDTH; x = end) {
      const code = materialAt(cells, x, y);
      while (end < WIDTH && materialAt(cells, end, y) === code) end++;
      if (code > WALL) paths.set(code, `${paths.get(code) ?? ''}M${x} ${y}H${end}v1H${x}z`);
    }
  }
  return paths;
}

interface Props {
  readonly beaker: BeakerId;
  readonly grid: string;
  readonly className?: string;
}

/** A flat picture of a beaker that needs no WebGL, for lists and dialogs. */
export function Diagram({ beaker, grid, className = '' }: Props): ReactElement {
  const edition = useEdition();
  const points = edition.beakers[beaker].outline.join(' ');
  return (
    <svg aria-hidden viewBox={`-3 -3 ${WIDTH + 6} ${HEIGHT + 6}`} className={className}>
      <polygon points={points} fill="#14262a" />
      {Array.from(pathsOf(grid), ([code, d]) => {
        const { dark, light } = LOOKS[itemAt(MATERIAL_IDS, code)];
        return (
          <path
            key={code}
            d={d}
            style={{ fill: `color-mix(in srgb, ${dark}, ${light})` }}
            shapeRendering="crispEdges"
          />
        );
      })}
      <polyline
        points={points}
        fill="none"
        stroke="#7fb0ab"
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
