import { range } from 'es-toolkit';
import { OrthographicCamera, Vector3 } from 'three';
import { itemAt } from '../../../engine/core/arrays';
import { fitOrthographic, toScreen } from '../../../engine/stage/camera';
import type { ScreenPoint, Size } from '../../../engine/stage/camera';
import { TRAY_SIZE } from '../rules/deal';
import { gridOf } from '../rules/grid';
import { GAP } from '../rules/stack';
import type { Stack } from '../rules/stack';

// A cell's radius is one world unit. The board lies in the plane y = 0.
export const TILE_RADIUS = 0.76;
export const TILE_THICKNESS = 0.22;
const CELL_SPACING = 1.04;
/** The board is drawn a little deep, so that each stack's layers show above the one in front. */
export const ROW_STRETCH = 1.12;
const TRAY_SPACING = 2.5;
const MARGIN_PIXELS = 6;
const MAX_CELL_PIXELS = 104;
/** The tray is handiest below, and moves aside only to make the board this much larger. */
const WORTH_MOVING_TRAY = 1.15;

/** How far the camera leans from straight down, in radians. */
export const TILT = 0.68;

/** No stack grows past this, at which the middle of the cell behind it still shows. */
export const MAX_HEIGHT = 1.36;
const FULL_SIZE_TILES = 3;

/** Tiles are squeezed thinner as a stack grows, so that it never hides a cell. */
export function heightOf(tiles: number): number {
  if (tiles <= FULL_SIZE_TILES) return tiles * TILE_THICKNESS;
  const base = FULL_SIZE_TILES * TILE_THICKNESS;
  const room = MAX_HEIGHT - base;
  return base + room * (1 - Math.exp((-(tiles - FULL_SIZE_TILES) * TILE_THICKNESS) / room));
}

export type TraySide = 'below' | 'right' | 'none';

function trayPositions(cells: readonly Vector3[], side: TraySide): Vector3[] {
  if (side === 'none') return [];
  const right = Math.max(...cells.map(({ x }) => x));
  const depths = cells.map(({ z }) => z);
  const [back, front] = [Math.min(...depths), Math.max(...depths)];
  return range(TRAY_SIZE).map((slot) => {
    const along = (slot - 1) * TRAY_SPACING;
    if (side === 'below') return new Vector3(along, 0, front + 3.3);
    return new Vector3(right + 3.2, 0, (back + front) / 2 + along * 1.2);
  });
}

function outlineOf(centre: Vector3): Vector3[] {
  return [new Vector3(-1.08, MAX_HEIGHT, -0.8), new Vector3(1.08, -0.45, 1.1)].map((corner) =>
    corner.add(centre),
  );
}

/** Where the cells and the tray stand, and a camera that fits them to the canvas. */
export class Layout {
  readonly cells: readonly Vector3[];
  readonly slots: readonly Vector3[];
  readonly middle: Vector3;
  // `manual` stops react-three-fiber from refitting it.
  readonly camera = Object.assign(new OrthographicCamera(), { manual: true });
  readonly pixelsPerUnit: number;

  /** Of `stacks`, only their number and their gaps matter. */
  constructor(
    stacks: readonly Stack[],
    readonly size: Size,
    traySide: TraySide,
  ) {
    this.cells = gridOf(stacks.length).hexes.map(({ q, r }) =>
      new Vector3(1.5 * q, 0, Math.sqrt(3) * (r + q / 2) * ROW_STRETCH).multiplyScalar(CELL_SPACING),
    );
    const present = this.cells.filter((_, cell) => stacks[cell] !== GAP);
    this.slots = trayPositions(present, traySide);
    this.middle = present
      .reduce((total, cell) => total.add(cell), new Vector3())
      .divideScalar(present.length);
    this.camera.position.set(0, Math.cos(TILT), Math.sin(TILT)).multiplyScalar(40);
    this.camera.lookAt(0, 0, 0);

    const outline = [...present, ...this.slots].flatMap(outlineOf);
    const shrink = Math.min(1, MAX_CELL_PIXELS / this.fit(outline, 1));
    this.pixelsPerUnit = this.fit(outline, shrink);
  }

  cellAt(cell: number, height = 0): Vector3 {
    return itemAt(this.cells, cell).clone().setY(height);
  }

  toScreen(point: Vector3): ScreenPoint {
    return toScreen(point, this.camera, this.size);
  }

  /** Fits the outline into this share of the canvas. */
  private fit(outline: readonly Vector3[], share: number): number {
    const across = MARGIN_PIXELS + (this.size.width * (1 - share)) / 2;
    const down = MARGIN_PIXELS + (this.size.height * (1 - share)) / 2;
    return fitOrthographic(this.camera, outline, this.size, {
      left: across,
      right: across,
      top: down,
      bottom: down,
    });
  }
}

export function layoutWithTray(stacks: readonly Stack[], size: Size): Layout {
  const below = new Layout(stacks, size, 'below');
  const beside = new Layout(stacks, size, 'right');
  const isWorthMoving = beside.pixelsPerUnit > below.pixelsPerUnit * WORTH_MOVING_TRAY;
  return size.width > size.height && isWorthMoving ? beside : below;
}
