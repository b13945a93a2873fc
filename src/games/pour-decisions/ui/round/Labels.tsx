import type { ReactElement } from 'react';
import { MATERIALS } from '../../rules/content/materials';
import type { MaterialId } from '../../rules/content/materials';
import type { Preview } from '../../rules/preview';
import { placeOf, VIEW_BOX } from '../../scene/frame';
import type { Region } from './regions';

/** In cells. */
const NEAR_AIM = 10;

function isCrowding(first: Region, second: Region): boolean {
  return Math.abs(first.x - second.x) < 15 && Math.abs(first.y - second.y) < 4;
}

interface Props {
  readonly regions: readonly Region[];
  readonly preview: Preview;
  /** What the chosen vial reacts with. */
  readonly partners: readonly MaterialId[];
}

/** Tags what the chosen vial reacts with, and names whatever else lies near the aim, so that colour is never the only clue. */
export function Labels({ regions, preview, partners }: Props): ReactElement {
  const landings = preview.paths.map(({ points }) => points.at(-1)?.[0] ?? 0);
  const wanted = regions.filter(
    ({ material, x, isFrame }) =>
      !isFrame &&
      (partners.includes(material) || landings.some((landing) => Math.abs(landing - x) < NEAR_AIM)),
  );
  const shown = wanted.filter(
    (region, rank) => !wanted.slice(0, rank).some((larger) => isCrowding(region, larger)),
  );
  return (
    <ul aria-label="In the beaker" className="labels">
      {shown.map(({ material, x, y }) => (
        <li
          key={`${x} ${y}`}
          data-reacts={partners.includes(material) || undefined}
          style={placeOf(x, y + 1)}
        >
          {MATERIALS[material].name}
        </li>
      ))}
    </ul>
  );
}

/** The wires that trays hang from. */
export function Wires({ regions }: Pick<Props, 'regions'>): ReactElement {
  const wires = regions
    .filter(({ isFrame }) => isFrame)
    .map(({ x, y }) => `M${x} -2.5V${y - 11}l-6 7m6-7l6 7`);
  return (
    <svg aria-hidden viewBox={VIEW_BOX} className="layer">
      <path d={wires.join('')} fill="none" stroke="#b8935a" strokeOpacity="0.55" strokeWidth="0.25" />
    </svg>
  );
}
