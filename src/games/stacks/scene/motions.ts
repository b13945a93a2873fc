import { range } from 'es-toolkit';
import { Color, QuadraticBezierCurve3, Quaternion, Vector3 } from 'three';
import { playSound } from '../../../engine/audio/mixer';
import { itemAt } from '../../../engine/core/arrays';
import { pointAtHeight, rayThrough } from '../../../engine/stage/picking';
import { Easing } from '../../../engine/stage/tween-clock';
import type { TweenClock } from '../../../engine/stage/tween-clock';
import { colourOf } from '../art/palette';
import type { Hop } from '../rules/cascade';
import { COLOURS, withoutTop } from '../rules/stack';
import { preferences } from '../ui/preferences';
import { heightOf, TILE_THICKNESS } from './layout';
import type { Layout } from './layout';
import { scaleStep, SOUNDS } from './sounds';
import type { Piece, TableModel } from './table-model';

const HIGHEST_STEP = 16;
const COUNTER_INSET_PIXELS = 30;
const FLIGHT_HEIGHT = 3;
const TUMBLE = new Vector3(1, 0, 1).normalize();
const ORIGIN = new Vector3();
const UP = new Vector3(0, 1, 0);

/** What a motion moves, and by which clock. */
export interface Scene {
  readonly table: TableModel;
  readonly layout: Layout;
  readonly clock: TweenClock;
}

function slideMs(): number {
  return preferences.getState().slideMs;
}

export function tileColour({ table }: Pick<Scene, 'table'>, tile: string): Color {
  return new Color(colourOf(tile, table.palette));
}

/** Brings a piece home from wherever its offset has it, over an arc of this height. */
export function glideHome({ clock }: Scene, piece: Piece, arc: number): Promise<void> {
  const from = piece.offset.clone();
  return clock.run({
    ms: slideMs() * 1.1,
    onUpdate(progress) {
      piece.offset.lerpVectors(from, ORIGIN, progress);
      piece.offset.y += Math.sin(progress * Math.PI) * arc;
    },
  });
}

export function scaleTo({ clock }: Scene, piece: Piece, scale: number, delay = 0): Promise<void> {
  const from = piece.scale;
  return clock.run({
    ms: slideMs() * 1.3,
    delay,
    easing: scale > from ? Easing.Back.Out : Easing.Back.In,
    onUpdate: (progress) => (piece.scale = from + (scale - from) * progress),
  });
}

export function bounce({ clock }: Scene, piece: Piece): Promise<void> {
  return clock.run({
    ms: 220,
    onUpdate: (progress) => (piece.scale = 1 + Math.sin(progress * Math.PI) * 0.12),
  });
}

export function shake({ clock }: Scene, piece: Piece): Promise<void> {
  return clock.run({
    ms: 380,
    easing: Easing.Linear.None,
    onUpdate: (progress) => (piece.offset.x = Math.sin(progress * Math.PI * 6) * 0.14 * (1 - progress)),
  });
}

/** Turns a run over onto its neighbour one tile at a time, each a step higher in pitch. */
export async function flipAcross(scene: Scene, hop: Hop, tile: string, firstStep: number): Promise<void> {
  const { table, layout, clock } = scene;
  const [giver, taker] = [itemAt(table.cells, hop.from), itemAt(table.cells, hop.to)];
  const [given, taken] = [giver.stack, taker.stack];
  const axis = UP.clone()
    .cross(layout.cellAt(hop.to).sub(layout.cellAt(hop.from)))
    .normalize();
  const gapMs = slideMs() * Math.min(0.3, 1.6 / hop.count);

  const flips = range(hop.count).map(async (index) => {
    const start = layout.cellAt(hop.from, heightOf(given.length - index) - TILE_THICKNESS / 2);
    const end = layout.cellAt(hop.to, heightOf(taken.length + index + 1) - TILE_THICKNESS / 2);
    const flyer = { tile, position: start.clone(), turn: new Quaternion() };
    await clock.run({
      ms: slideMs(),
      delay: index * gapMs,
      easing: Easing.Sinusoidal.Out,
      onStart() {
        giver.stack = withoutTop(given, index + 1);
        table.flyers.add(flyer);
        playSound(SOUNDS.flip, { pitch: scaleStep(Math.min(HIGHEST_STEP, firstStep + index)) });
      },
      onUpdate(progress) {
        flyer.position.lerpVectors(start, end, progress);
        flyer.position.y += Math.sin(progress * Math.PI) * 0.95;
        flyer.turn.setFromAxisAngle(axis, progress * Math.PI);
      },
    });
    table.flyers.delete(flyer);
    taker.stack += tile;
  });
  await Promise.all(flips);
  giver.stack = withoutTop(given, hop.count);
}

export function chargeUp({ clock }: Scene, piece: Piece): Promise<void> {
  return clock.run({
    ms: slideMs() * 1.4,
    easing: Easing.Quadratic.In,
    onStart: () => playSound(SOUNDS.charge),
    onUpdate: (progress) => (piece.charge = progress),
  });
}

export function scatter({ table }: Scene, from: Vector3, colours: readonly Color[], count: number): void {
  table.sprays.emit({ from, colours, count, speed: 6, lift: 5, gravity: 9, size: 0.17, life: 0.9 });
}

export async function spreadWave({ table, clock }: Scene, centre: Vector3, tile: string): Promise<void> {
  const wave = { centre, tile, progress: 0 };
  table.waves.add(wave);
  await clock.run({ ms: 550, onUpdate: (progress) => (wave.progress = progress) });
  table.waves.delete(wave);
  table.changes.emit();
}

/** The tiles of a burst, flung out whole. */
export function fling({ table }: Scene, from: Vector3, tile: string, count: number): void {
  table.sprays.emit({
    from,
    colours: [tileColour({ table }, tile)],
    count,
    speed: 7,
    lift: 7,
    gravity: 12,
    size: 0.45,
    life: 0.75,
  });
}

/** Sends the tiles of a burst, one after another, to the diorama's counter over the top right corner. */
export async function flyToDiorama(
  { table, layout, clock }: Scene,
  from: Vector3,
  tiles: string,
): Promise<void> {
  const corner = { x: layout.size.width - COUNTER_INSET_PIXELS, y: -COUNTER_INSET_PIXELS / 2 };
  const end = pointAtHeight(rayThrough(corner, layout.camera, layout.size), FLIGHT_HEIGHT) ?? from;
  const flights = Array.from(tiles, async (tile, index) => {
    const flyer = { tile, position: from.clone(), turn: new Quaternion(), scale: 1 };
    // Each first fans out its own way.
    const fan = new Vector3(2.6, 2, 0).applyAxisAngle(UP, index * 2.4).add(from);
    const path = new QuadraticBezierCurve3(from, fan, end);
    await clock.run({
      ms: 700,
      delay: index * 22,
      easing: Easing.Sinusoidal.InOut,
      onStart: () => table.flyers.add(flyer),
      onUpdate(progress) {
        path.getPoint(progress, flyer.position);
        flyer.turn.setFromAxisAngle(TUMBLE, progress * 7 + index);
        flyer.scale = 0.7 - progress * 0.45;
      },
    });
    table.flyers.delete(flyer);
  });
  await Promise.all(flights);
  table.changes.emit();
}

/** Shakes the whole table by up to this many units. */
export function jolt({ table, clock }: Scene, force: number): Promise<void> {
  return clock.run({
    ms: 420,
    easing: Easing.Linear.None,
    onUpdate: (progress) =>
      table.jolt
        .set(Math.sin(progress * 26), 0, Math.sin(progress * 19))
        .multiplyScalar(force * (1 - progress)),
  });
}

export function throwConfetti({ table, layout }: Scene): void {
  const colours = range(COLOURS).map((colour) => tileColour({ table }, String(colour)));
  table.sprays.emit({
    from: layout.middle,
    colours,
    count: 170,
    speed: 11,
    lift: 9,
    gravity: 8,
    size: 0.2,
    life: 1.5,
  });
}
