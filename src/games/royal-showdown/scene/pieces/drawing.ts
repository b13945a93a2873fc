import type { BySide, Role } from '../../rules/types';

/* A piece is drawn in a square 100 units wide, with x = 0 down its middle and its foot near y = 92. */

export type Ink = 'body' | 'mane' | 'trim' | 'jewel' | 'hollow' | 'groove' | 'gilding' | 'shine' | 'pupil';

export interface Stroke {
  readonly ink: Ink;
  readonly path: string;
}

/** From the back to the front. */
export type Drawing = readonly Stroke[];

/** Colours from the lit left to the shaded right, each with its place from 0 to 1. */
export type Shading = readonly (readonly [offset: number, colour: string])[];

export interface Finish {
  readonly body: Shading;
  readonly mane: Shading;
  readonly outline: string;
  readonly groove: string;
  readonly hollow: string;
  readonly jewel: string;
  /** How strong a highlight is, from 0 to 1. */
  readonly gloss: number;
}

export interface PieceSet {
  readonly name: string;
  readonly drawings: Readonly<Record<Role, Drawing>>;
  readonly finishes: BySide<Finish>;
}

function pen(ink: Ink): (path: string) => Stroke {
  return (path) => ({ ink, path });
}

export const body = pen('body');
export const mane = pen('mane');
export const trim = pen('trim');
export const jewel = pen('jewel');
export const hollow = pen('hollow');
export const groove = pen('groove');
export const gilding = pen('gilding');
export const shine = pen('shine');
export const pupil = pen('pupil');

/** Turns a profile on a lathe: the right half, in M, L, Q and C with points as "x,y", from the axis back to it. */
export function turned(profile: string): string {
  const commands = profile.match(/[LQC]/g) ?? [];
  const points = profile.match(/-?[\d.]+,[\d.]+/g) ?? [];
  const mirrored = points
    .map((point) => (point.startsWith('-') ? point.slice(1) : `-${point}`))
    .toReversed()
    .slice(1);
  const back = commands.toReversed().map((command) => {
    return command + mirrored.splice(0, 'LQC'.indexOf(command) + 1).join(' ');
  });
  return `${profile} ${back.join(' ')}Z`;
}

/** A rounded ring, seen a little from above so that it sags in the middle. */
export function ring(y: number, radius: number, height: number): string {
  const sag = radius * 0.09;
  const bulge = height / 2;
  const edge = radius - bulge;
  const end = `a${bulge},${bulge} 0 0 1 0,`;
  return `M${-edge},${y} Q0,${y - sag / 2} ${edge},${y} ${end}${height} Q0,${y + height + sag * 2} ${-edge},${y + height} ${end}${-height}Z`;
}

export function ball(x: number, y: number, radius: number): string {
  const half = `a${radius},${radius} 0 0 0`;
  return `M${x - radius},${y} ${half} ${radius * 2},0 ${half} ${-radius * 2},0Z`;
}

export function lozenge(x: number, y: number, width: number, height: number): string {
  return `M${x},${y - height} l${width},${height} l${-width},${height} l${-width},${-height}Z`;
}
