import { range } from 'es-toolkit';
import { memo } from 'react';
import type { ReactElement } from 'react';
import { itemAt } from '../../../engine/core/arrays';
import css from '../ui/styles/index.module.css';

const JARS = [
  'v-34h9v-12h12v12h9v34z',
  'l12-32v-22h8v22l12 32z',
  'c-12-14-4-32 8-36v-18h9v18c12 4 20 22 8 36z',
  'v-62h13v62zm15 0v-54h11v54z',
  'v-22q0-8 8-8h20q8 0 8 8v22z',
  'l14-56 11 3-14 53z',
];
const TINTS = ['#27504c', '#3d4a35', '#4a3b34', '#2b4358', '#43364e'];

function Shelf({ x, y, first }: { x: number; y: number; first: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`}>
      {range(9).map((jar) => (
        <path
          key={jar}
          d={`M${16 + jar * 50} 0${itemAt(JARS, (first + jar * 5) % JARS.length)}`}
          fill={itemAt(TINTS, (first + jar * 2) % TINTS.length)}
        />
      ))}
      <path d="M0 0h470v12H0zM40 12h12v26zM420 12h12l-12 26z" fill="#3b2b20" />
    </g>
  );
}

/** The wall behind the bench: shelves in the gloom, and a chalk circle where the beaker stands. */
export const Study = memo(function Study(): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 1600 900" preserveAspectRatio="xMidYMid slice" className={css.study}>
      <radialGradient id="pour-lamplight" cy="0.45" r="0.62">
        <stop stopColor="#2f5650" />
        <stop offset="0.55" stopColor="#1a3434" />
        <stop offset="1" stopColor="#0d1b1e" />
      </radialGradient>
      <pattern id="pour-stones" width="160" height="112" patternUnits="userSpaceOnUse">
        <path d="M0 1h160M0 57h160M40 1v56M120 57v56" stroke="#071214" strokeOpacity="0.22" strokeWidth="3" />
      </pattern>
      <path d="M0 0h1600v900H0z" fill="url(#pour-lamplight)" />
      <path d="M0 0h1600v900H0z" fill="url(#pour-stones)" />
      <g fill="none" stroke="#e9dfc2" strokeOpacity="0.09" strokeWidth="3" transform="translate(800 420)">
        <circle r="380" />
        <circle r="350" strokeDasharray="3 16" strokeWidth="14" />
        <circle r="320" />
        <path d="M0-320L277 160H-277zM0 320L277-160H-277z" />
      </g>
      <g opacity="0.75">
        {[220, 410, 600].flatMap((y, row) =>
          [-40, 1170].map((x, side) => <Shelf key={`${x} ${y}`} x={x} y={y} first={row * 2 + side} />),
        )}
      </g>
    </svg>
  );
});

/** The same wall under a wash of paper, for shared pages, whose text is in ink. */
export function Scenery(): ReactElement {
  return (
    <div className={`${css.studyScenery} size-full`}>
      <Study />
    </div>
  );
}
