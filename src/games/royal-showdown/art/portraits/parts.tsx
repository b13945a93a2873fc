/* What the portraits share. Each is drawn in a square from -50 to 50, so that x = 0 is the middle of the face. */

import type { ReactElement, ReactNode } from 'react';
import css from './portrait.module.css';

export type Mood = 'calm' | 'glad' | 'glum';

export interface Sitting {
  readonly mood: Mood;
}

export const INK = '#2b1d16';
export const CREAM = '#fbf1dc';
export const GOLD = '#e9bd4f';

/** Draws the right half, and its mirror image. */
export function Both({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

export function Line({
  d,
  ink = INK,
  width = 1.3,
}: {
  d: string;
  ink?: string;
  width?: number;
}): ReactElement {
  return <path d={d} fill="none" stroke={ink} strokeWidth={width} />;
}

interface EyesProps extends Sitting {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly iris?: string;
  /** The colour of lids that hang half closed, and of closed eyes on a dark face. */
  readonly lid?: string;
  readonly lash?: string;
}

export function Eyes({ x, y, size, iris, lid, lash = INK, mood }: EyesProps): ReactElement {
  const eye = (side: number): ReactElement => (
    <g key={side} transform={`translate(${side * x} ${y}) scale(${size})`}>
      {mood === 'glad' ? (
        <Line d="M-1 .4Q0-1.1 1 .4" ink={lash} width={0.5} />
      ) : (
        <g className={css.likenessEye}>
          <ellipse rx={1} ry={1.12} fill={iris ?? INK} />
          {iris && <ellipse rx={0.62} ry={0.78} fill={INK} />}
          <circle cx={-0.3} cy={lid ? -0.05 : -0.4} r={lid ? 0.24 : 0.34} fill="#fff" />
          {!lid && <circle cx={0.35} cy={0.42} r={0.15} fill="#fff" />}
          {(lid ?? mood === 'glum') && <Lid side={side} fill={lid} lash={lash} isGlum={mood === 'glum'} />}
        </g>
      )}
    </g>
  );
  return <>{[-1, 1].map(eye)}</>;
}

function Lid({
  side,
  fill,
  lash,
  isGlum,
}: {
  side: number;
  fill?: string;
  lash: string;
  isGlum: boolean;
}): ReactElement {
  return (
    <g transform={`scale(${side} 1) rotate(${isGlum ? 20 : -7})`}>
      {fill && <path d="M-1.25-.42V-1.3h2.5v.88z" fill={fill} />}
      <Line d={fill ? 'M-1.1-.42h2.35' : 'M-.9-1.75Q0-1.6 1-1.75'} ink={lash} width={0.28} />
    </g>
  );
}

/** The two curves of a muzzle under a nose at `y`, open in joy and turned down in sorrow. */
export function Mouth({ y, width, mood }: Sitting & { y: number; width: number }): ReactElement {
  const half =
    mood === 'glum' ? `M0 0V3Q${width / 2} 2.6 ${width * 0.8} 5.5` : `M0 0V2Q${width / 2} 6 ${width} 2`;
  return (
    <g transform={`translate(0 ${y})`}>
      {mood === 'glad' && (
        <path d={`M${-width / 2} 4L0 2.5L${width / 2} 4Q0 14 ${-width / 2} 4`} fill="#b8443f" />
      )}
      <Both>
        <Line d={half} />
      </Both>
    </g>
  );
}

export function Nose({ y, size, fill = INK }: { y: number; size: number; fill?: string }): ReactElement {
  return (
    <g transform={`translate(0 ${y}) scale(${size})`}>
      <path d="M-1-.4Q0-.95 1-.4Q1 .3 0 .75Q-1 .3-1-.4" fill={fill} />
      <ellipse cx={-0.25} cy={-0.35} rx={0.35} ry={0.14} fill="#fff" opacity={0.5} />
    </g>
  );
}

export function Blush({ x, y }: { x: number; y: number }): ReactElement {
  return (
    <Both>
      <ellipse cx={x} cy={y} rx={4.6} ry={3} fill="#f0786e" opacity={0.45} />
    </Both>
  );
}

/** Shoulders, with the shadow of the chin on them. */
export function Coat({ fill, width = 34 }: { fill: string; width?: number }): ReactElement {
  return (
    <>
      <path d={`M${-width} 51Q${-width} 24 0 23Q${width} 24 ${width} 51z`} fill={fill} />
      <ellipse cy={28} rx={width / 2} ry={5} fill="#000" opacity={0.16} />
    </>
  );
}

export function BowTie({ y, fill }: { y: number; fill: string }): ReactElement {
  return (
    <g transform={`translate(0 ${y})`} fill={fill}>
      <Both>
        <path d="M0 0L9-5Q12 0 9 5z" />
      </Both>
      <circle r={2.6} />
      <circle r={2.6} fill="#000" opacity={0.2} />
    </g>
  );
}
