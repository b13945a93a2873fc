import { union } from 'es-toolkit';
import type { ReactElement } from 'react';
import { memo } from 'react';
import type { MaterialId } from '../../rules/content/materials';
import { MATERIALS } from '../../rules/content/materials';
import type { Preview } from '../../rules/preview';
import { placeOf, VIEW_BOX } from '../../scene/frame';
import css from '../styles/index.module.css';
import type { Label } from './placement';
import { fontSizeAt } from './placement';
import type { Region } from './regions';

/** In cells. */
const NEAR_AIM = 10;

/** What the chosen vial reacts with, then what lies near the aim, and then the rest, so that colour is never the only clue. */
export function regionsToName(
  regions: readonly Region[],
  preview: Preview,
  partners: readonly MaterialId[],
): Region[] {
  const landings = preview.paths.map(({ points }) => points.at(-1)?.[0] ?? 0);
  const isPartner = ({ material }: Region): boolean => partners.includes(material);
  const isNearAim = ({ x }: Region): boolean => landings.some((landing) => Math.abs(landing - x) < NEAR_AIM);
  const contents = regions.filter(({ isFrame }) => !isFrame);
  return union(union(contents.filter(isPartner), contents.filter(isNearAim)), contents);
}

interface Props {
  readonly labels: readonly Label[];
  /** How many pixels wide the frame is. */
  readonly pixels: number;
  /** What the chosen vial reacts with. */
  readonly partners: readonly MaterialId[];
}

export function Labels({ labels, pixels, partners }: Props): ReactElement {
  return (
    <ul aria-label="In the beaker" className={css.labels} style={{ fontSize: fontSizeAt(pixels) }}>
      {labels.map(({ material, x, y }) => (
        <li key={`${x} ${y}`} data-reacts={partners.includes(material) || undefined} style={placeOf(x, y)}>
          {MATERIALS[material].name}
        </li>
      ))}
    </ul>
  );
}

/** The wires that trays hang from. */
export const Wires = memo(function Wires({ regions }: { regions: readonly Region[] }): ReactElement {
  const wires = regions
    .filter(({ isFrame }) => isFrame)
    .map(({ x, y }) => `M${x} -2.5V${y - 11}l-6 7m6-7l6 7`);
  return (
    <svg aria-hidden viewBox={VIEW_BOX} className={css.layer}>
      <path d={wires.join('')} fill="none" stroke="#b8935a" strokeOpacity="0.55" strokeWidth="0.25" />
    </svg>
  );
});
