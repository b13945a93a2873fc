import type { ReactElement } from 'react';
import { BEVELS, RIM, shade } from './bevels';
import type { Ingot } from './starting-ingots';

interface Props {
  readonly ingot: Ingot;
  /** Counted in blocks. */
  readonly places: readonly (readonly [x: number, y: number])[];
}

/** Blocks of one kind, each 24 across. They share their paths, as the queue gains a shape with every piece. */
export function IngotArt({ ingot: { colour, stamp, isRimmed }, places }: Props): ReactElement {
  const corners = places.map(([x, y]) => `${x * 24} ${y * 24}`);
  const atEach = (path: string): string => corners.map((corner) => `M${corner}${path}`).join('');
  return (
    <>
      <path d={atEach('m.5.5h23v23h-23z')} fill={colour} />
      {BEVELS.map(({ path, light }) => (
        <path key={path} d={atEach(path)} fill={shade(colour, light)} />
      ))}
      <g
        fill="none"
        stroke={shade(colour, -0.6)}
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        {corners.map((corner) => (
          <path key={corner} d={isRimmed ? stamp + RIM : stamp} transform={`translate(${corner})`} />
        ))}
      </g>
    </>
  );
}
