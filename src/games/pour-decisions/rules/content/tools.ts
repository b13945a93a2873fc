import { keysOf } from '../../../../engine/core/arrays';
import type { Jet } from '../sand/jet';
import * as edits from '../sand/tool-edits';
import { library } from './effect';
import type { MaterialId } from './materials';

/** A thing that is used once, together with a pour. */
export interface Tool {
  readonly name: string;
  readonly text: string;
  readonly price: number;
  /** What it does to the beaker at a column, just before the pour. One without this needs no placing. */
  edit?(cells: Int32Array, x: number): void;
  /** `surface` is the material on top at its column. */
  jet?(jet: Jet, surface: MaterialId | null): void;
  /** It works only on a powder or a liquid. */
  readonly needsLoose?: boolean;
  /** Its own material, which counts as laid by the pour that it goes with. */
  readonly lays?: MaterialId;
  /** Its surface counts as laid by the pour before. */
  readonly claims?: boolean;
  readonly savesPour?: boolean;
  readonly savesVial?: boolean;
}

const LADLE_SHARE = 1.5;
const SPRAY_WIDTH = 34;

export const TOOLS = library<Tool>()({
  drill: {
    name: 'Drill',
    text: 'Bores a shaft to the floor, through lids, trays and even glass.',
    price: 3,
    edit: edits.drill,
  },
  stirrer: {
    name: 'Stirrer',
    text: 'Mixes a well from top to bottom, so that one pour meets every layer.',
    price: 3,
    needsLoose: true,
    edit: edits.stir,
  },
  fuse: {
    name: 'Fuse',
    text: 'Carries a flame across the top, and down into a well on each side.',
    price: 3,
    edit: edits.layFuse,
  },
  wall: {
    name: 'Wall',
    text: 'A tall wall of wood. It is laid, so burning it later is a setup.',
    price: 3,
    lays: 'wood',
    edit: edits.buildWall,
  },
  ladle: {
    name: 'Ladle',
    text: 'Scoops the top of a well into your vial, to pour with it.',
    price: 3,
    needsLoose: true,
    edit: edits.scoop,
    jet(jet, surface) {
      if (surface) jet.traces.push(surface, surface);
      jet.quantity *= LADLE_SHARE;
    },
  },
  match: {
    name: 'Match',
    text: 'Lights a second spot while you pour somewhere else.',
    price: 3,
    edit: edits.light,
  },
  charge: {
    name: 'Depth Charge',
    text: 'Explodes at the very bottom, and throws what lies above it.',
    price: 4,
    edit: edits.buryCharge,
  },
  seal: {
    name: 'Wax Seal',
    text: 'The top of a well counts as laid by your last pour.',
    price: 4,
    claims: true,
    edit: edits.markLaid,
  },
  rose: {
    name: 'Watering Rose',
    text: 'Twice as much pours out, sprayed across three wells.',
    price: 3,
    jet(jet) {
      jet.width = SPRAY_WIDTH;
      jet.quantity *= 2;
    },
  },
  mallet: {
    name: 'Mallet',
    text: 'After the pour, everything loose leaps up and rains back down.',
    price: 3,
    jet(jet) {
      jet.reversesGravity = true;
    },
  },
  pipette: {
    name: 'Pipette',
    text: 'Pours half of the vial, and does not use up a pour.',
    price: 6,
    savesPour: true,
    jet(jet) {
      jet.quantity /= 2;
    },
  },
  decanter: {
    name: 'Decanter',
    text: 'The vial stays in your hand, full again.',
    price: 3,
    savesVial: true,
  },
});

export type ToolId = keyof typeof TOOLS;
export const TOOL_IDS = keysOf(TOOLS);
