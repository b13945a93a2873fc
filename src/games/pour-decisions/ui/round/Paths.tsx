import { round } from 'es-toolkit';
import type { ReactElement } from 'react';
import { type Preview, SIDES } from '../../rules/preview';
import { VIEW_BOX } from '../../scene/frame';
import css from '../styles/index.module.css';

/** As an SVG path, without the points in the middle of a straight fall. */
function lineAlong({ points }: Preview['paths'][number]): string {
  const corners = points.filter(([x], index) => points[index - 1]?.[0] !== x || points[index + 1]?.[0] !== x);
  return `M${corners.map(([x, y]) => `${round(x, 1)} ${round(y, 1)}`).join(' ')}`;
}

/** Where the jet will fall: a faint band, with dots down its edges and its middle. */
export function Paths({ preview, colour }: { preview: Preview; colour: string }): ReactElement {
  const lines = preview.paths.map(lineAlong);
  const dotted = lines.filter((_, index) => (index % SIDES.length) % 4 === 0);
  return (
    <svg aria-hidden viewBox={VIEW_BOX} className={css.layer} fill="none" stroke={colour}>
      {lines.map((line, index) => (
        <path key={index} d={line} strokeWidth="1.2" strokeOpacity="0.07" />
      ))}
      <path
        d={dotted.join('')}
        // Gunpowder, tar and mud are nearly as dark as the beaker.
        style={{ stroke: `color-mix(in srgb, ${colour} 55%, white)` }}
        strokeWidth="0.6"
        strokeOpacity="0.85"
        strokeDasharray="0 2.6"
        strokeLinecap="round"
      />
    </svg>
  );
}
