import { itemAt } from '../../../../engine/core/arrays';
import { codeOf } from '../content/materials';
import type { MaterialId } from '../content/materials';
import { AIR } from './cell';
import { fly, UNIT } from './flights';
import type { Flight } from './flights';
import { WIDTH } from './grid';
import type { World } from './world';

export const MAX_TILT = 6;
export const DEGREES_PER_TILT = 10;

/** The column that a vial is held over, and its tilt in steps of ten degrees. Positive throws to the right. */
export interface Aim {
  readonly x: number;
  readonly tilt: number;
}

/** What comes out of a vial, and how. Catalysts and bosses edit it. */
export interface Jet {
  material: MaterialId;
  quantity: number;
  /** One grain in six is each of these instead. */
  readonly traces: MaterialId[];
  /** How many cells wide it leaves the vial. */
  width: number;
  /** A sideways pull on all that flies, in 256ths of a cell. */
  wind: number;
  /** Whether every other grain comes from the far side of the beaker, as in a mirror. */
  isMirrored: boolean;
  /** Whether everything loose falls upwards for a moment, once the vial is empty. */
  reversesGravity: boolean;
}

export function plainJet(material: MaterialId, quantity: number): Jet {
  return { material, quantity, traces: [], width: 4, wind: 0, isMirrored: false, reversesGravity: false };
}

/** The sine of each step of ten degrees, in 256ths. */
const SINES = [0, 44, 88, 128, 165, 196, 222, 241, 252, 256];
const SPEED = 2;
/** A grain's sideways speed varies by up to this many 256ths, so a tilted pour fans out. */
const FAN = 56;
const TRACE_EVERY = 6;

/** `offset` and `vigour` are from -128 to 128: where in the mouth the grain is, and how hard it is thrown. */
function launch(jet: Jet, { x, tilt }: Aim, offset: number, vigour: number, cell: number): Flight {
  const sideways = Math.sign(tilt) * SPEED * itemAt(SINES, Math.abs(tilt));
  return {
    x: Math.max(0, Math.min(WIDTH * UNIT - 1, x * UNIT + offset * jet.width)),
    y: -UNIT,
    speedX: sideways + ((sideways * vigour * FAN) >> 15),
    speedY: SPEED * itemAt(SINES, 9 - Math.abs(tilt)),
    cell,
  };
}

export function mirrored({ x, tilt }: Aim): Aim {
  return { x: WIDTH - x, tilt: -tilt };
}

/** The grain with this number, as it leaves the vial. */
export function grainOf(world: World, jet: Jet, aim: Aim, number: number): Flight {
  const noise = world.noise(-1 - number);
  const material = jet.traces[(number >> 1) % TRACE_EVERY] ?? jet.material;
  const from = jet.isMirrored && number % 2 === 1 ? mirrored(aim) : aim;
  const cell = world.fresh(codeOf(material), 0, noise >> 3);
  const flight = launch(jet, from, (noise & 255) - 128, ((noise >> 8) & 255) - 128, cell);
  // Grains of one tick would otherwise fall in rows.
  flight.y += (noise >> 20) & 511;
  return flight;
}

export interface Path {
  /** In cells, a point for each tick. */
  readonly points: readonly (readonly [x: number, y: number])[];
  /** The code of the material that it ends on. */
  readonly hits: number;
}

/** The way that a grain would take through a beaker at rest. `side` is from -1, the jet's left edge, to 1. */
export function pathOf(world: World, jet: Jet, aim: Aim, side: number): Path {
  const edge = Math.round(side * 127);
  const flight = launch(jet, aim, edge, Math.sign(aim.tilt) * edge, AIR);
  const points: [number, number][] = [[flight.x / UNIT, flight.y / UNIT]];
  let hits = AIR;
  while (hits === AIR) {
    hits = fly(world, flight, jet.wind);
    points.push([flight.x / UNIT, flight.y / UNIT]);
  }
  return { points, hits };
}
