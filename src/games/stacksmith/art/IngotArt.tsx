import type { ReactElement } from 'react';
import { BEVELS, RIM, shade } from './bevels';
import type { Ingot } from './starting-ingots';

/** One block, 24 across, at a place counted in blocks. */
export function IngotArt({
  ingot: { colour, stamp, isRimmed },
  x,
  y,
}: {
  ingot: Ingot;
  x: number;
  y: number;
}): ReactElement {
  return (
    <g transform={`translate(${x * 24} ${y * 24})`}>
      <path d="M.5.5h23v23H.5z" fill={colour} />
      {BEVELS.map(({ path, light }) => (
        <path key={path} d={path} fill={shade(colour, light)} />
      ))}
      <path
        d={isRimmed ? stamp + RIM : stamp}
        fill="none"
        stroke={shade(colour, -0.6)}
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </g>
  );
}
