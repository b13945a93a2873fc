import { CylinderGeometry, Mesh } from 'three';
import type { Raycaster, Vector3 } from 'three';
import type { ScreenPoint } from '../../../engine/stage/camera';
import { rayThrough } from '../../../engine/stage/picking';
import { GAP, tilesOf } from '../rules/stack';
import type { Stack } from '../rules/stack';
import { heightOf, MAX_HEIGHT, ROW_STRETCH, TILE_RADIUS } from './layout';
import type { Layout } from './layout';

/** A hexagonal prism from y = 0 to 1, never drawn, that is moved to wherever a ray is tested. */
const probe = new Mesh(new CylinderGeometry(1, 1, 1, 6).rotateY(Math.PI / 6).translate(0, 0.5, 0));

function distanceTo(ray: Raycaster, base: Vector3, radius: number, height: number): number {
  probe.position.copy(base);
  probe.scale.set(radius, Math.max(height, 0.001), radius * ROW_STRETCH);
  probe.updateMatrixWorld();
  return ray.intersectObject(probe)[0]?.distance ?? Infinity;
}

function nearest(distances: readonly number[]): number | null {
  const least = Math.min(...distances);
  return Number.isFinite(least) ? distances.indexOf(least) : null;
}

/** The cell under a point. With `preferEmpty`, an empty cell counts even behind a stack's top. */
export function pickCell(
  layout: Layout,
  stacks: readonly Stack[],
  point: ScreenPoint,
  preferEmpty: boolean,
): number | null {
  const ray = rayThrough(point, layout.camera, layout.size);
  const floors = stacks.map((stack, cell) =>
    stack === GAP ? Infinity : distanceTo(ray, layout.cellAt(cell), 1.05, 0),
  );
  const floor = nearest(floors);
  const tops = stacks.map((stack, cell) => {
    const height = heightOf(tilesOf(stack).length);
    return height > 0 ? distanceTo(ray, layout.cellAt(cell), TILE_RADIUS, height) : Infinity;
  });
  if (preferEmpty && floor !== null && stacks[floor] === '') return floor;
  return nearest(tops) ?? floor;
}

export function pickSlot(layout: Layout, point: ScreenPoint): number | null {
  const ray = rayThrough(point, layout.camera, layout.size);
  return nearest(layout.slots.map((slot) => distanceTo(ray, slot, 1.25, MAX_HEIGHT)));
}
