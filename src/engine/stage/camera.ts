import { Box3, Vector3 } from 'three';
import type { Camera, OrthographicCamera } from 'three';

/** In CSS pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

export interface Insets {
  readonly top?: number;
  readonly right?: number;
  readonly bottom?: number;
  readonly left?: number;
}

/**
 * Frames `points` as large as they fit, centred in what the insets leave of the canvas.
 * The camera keeps its place and direction. Returns the CSS pixels to a world unit.
 */
export function fitOrthographic(
  camera: OrthographicCamera,
  points: readonly Vector3[],
  { width, height }: Size,
  { top = 0, right = 0, bottom = 0, left = 0 }: Insets = {},
): number {
  camera.updateMatrixWorld();
  const seen = new Box3().setFromPoints(points.map((point) => camera.worldToLocal(point.clone())));
  const extent = seen.getSize(new Vector3());
  const centre = seen.getCenter(new Vector3());
  const freeWidth = Math.max(1, width - left - right);
  const freeHeight = Math.max(1, height - top - bottom);
  const scale = Math.min(freeWidth / extent.x, freeHeight / extent.y);

  camera.zoom = 1;
  camera.left = centre.x - (left + freeWidth / 2) / scale;
  camera.right = camera.left + width / scale;
  camera.top = centre.y + (top + freeHeight / 2) / scale;
  camera.bottom = camera.top - height / scale;
  camera.updateProjectionMatrix();
  return scale;
}

export function toScreen(point: Vector3, camera: Camera, { width, height }: Size): ScreenPoint {
  const { x, y } = point.clone().project(camera);
  return { x: ((x + 1) / 2) * width, y: ((1 - y) / 2) * height };
}
