import { MATERIALS } from '../../rules/content/materials';
import type { MaterialId } from '../../rules/content/materials';
import { FRAME } from '../../scene/frame';
import type { Region } from './regions';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Extent {
  readonly width: number;
  readonly height: number;
}

/** The room that something takes over the beaker, around its middle, in cells. */
export type Box = Spot & Extent;

export interface Label extends Box {
  readonly material: MaterialId;
}

/** In ems. */
const MARKER = { number: { width: 4.1, height: 2 }, icon: { width: 1.8, height: 1.8 } };
const LABEL = { letter: 0.56, padding: 0.6, height: 1.25 };

/** The rows from the top of the frame down to this one belong to the tally, at its largest, and to the stamp. */
export const TALLY_BOTTOM = 24;

/** Steps away from a crowded spot, nearest first, in units of a box's own size. */
const MARKER_STEPS = [0, -1, 1, -2, 2, -3, 3, -4]
  .flatMap((y) => [0, -0.5, 0.5, -1, 1, -2, 2].map((x) => ({ x, y })))
  .sort((a, b) => Math.hypot(a.x * 2, a.y) - Math.hypot(b.x * 2, b.y));
/** A label that moved further would name the wrong layer. */
const LABEL_STEPS = [0, -0.5, 0.5].map((y) => ({ x: 0, y }));

/** The size of the writing over a frame that is so many pixels wide. */
export function fontSizeAt(pixels: number): number {
  return Math.max(12, pixels / 32);
}

function inCells({ width, height }: Extent, pixels: number): Extent {
  const cellsPerEm = (fontSizeAt(pixels) * FRAME.width) / pixels;
  return { width: width * cellsPerEm, height: height * cellsPerEm };
}

function within(value: number, start: number, length: number, room: number): number {
  return Math.max(start + room / 2, Math.min(start + length - room / 2, value));
}

/** Boxes that only touch do not overlap. */
function overlaps(first: Box, second: Box): boolean {
  return (
    Math.abs(first.x - second.x) < (first.width + second.width) * 0.495 &&
    Math.abs(first.y - second.y) < (first.height + second.height) * 0.495
  );
}

function findRoom(
  wanted: Box,
  steps: readonly Spot[],
  taken: readonly Box[],
  top = FRAME.top,
): Box | undefined {
  const { x, y, width, height } = wanted;
  for (const step of steps) {
    const box = {
      x: within(x + step.x * width, FRAME.left, FRAME.width, width),
      y: within(y + step.y * height, top, FRAME.top + FRAME.height - top, height),
      width,
      height,
    };
    if (!taken.some((other) => overlaps(box, other))) return box;
  }
  return undefined;
}

/** Each label lies on its region, and is left out if the earlier ones leave it no room. */
export function placeLabels(regions: readonly Region[], pixels: number): Label[] {
  const labels: Label[] = [];
  for (const { material, x, y } of regions) {
    const width = MATERIALS[material].name.length * LABEL.letter + LABEL.padding;
    const extent = inCells({ width, height: LABEL.height }, pixels);
    const box = findRoom({ x, y: y + 1, ...extent }, LABEL_STEPS, labels);
    if (box) labels.push({ ...box, material });
  }
  return labels;
}

/** Each marker stands on its reaction, or as near as the tally, the labels and the earlier markers leave room for. */
export function placeMarkers(
  reactions: readonly Spot[],
  kind: keyof typeof MARKER,
  pixels: number,
  labels: readonly Box[],
): Box[] {
  const extent = inCells(MARKER[kind], pixels);
  const top = kind === 'number' ? TALLY_BOTTOM : FRAME.top;
  const markers: Box[] = [];
  for (const { x, y } of reactions) {
    const wanted = { x, y: Math.max(top + extent.height / 2, y - extent.height / 2), ...extent };
    markers.push(findRoom(wanted, MARKER_STEPS, [...labels, ...markers], top) ?? wanted);
  }
  return markers;
}
