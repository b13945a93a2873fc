import { useMemo } from 'react';
import type { ReactElement } from 'react';
import { MATERIALS } from '../../rules/content/materials';
import { placeOf } from '../../scene/frame';
import { regionsOf } from './regions';
import type { Region } from './regions';

function isCrowding(first: Region, second: Region): boolean {
  return Math.abs(first.x - second.x) < 13 && Math.abs(first.y - second.y) < 3.5;
}

/** Names what lies in the beaker, so that nothing has to be told by its colour alone. */
export function Labels({ grid }: { grid: string }): ReactElement {
  const regions = useMemo(() => {
    const all = regionsOf(grid);
    return all.filter((region, rank) => !all.slice(0, rank).some((larger) => isCrowding(region, larger)));
  }, [grid]);
  return (
    <ul aria-label="In the beaker" className="labels">
      {regions.map(({ material, x, y }) => (
        <li key={`${x} ${y}`} style={placeOf(x, y)}>
          {MATERIALS[material].name}
        </li>
      ))}
    </ul>
  );
}
