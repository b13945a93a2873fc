import { Plane, Raycaster, Vector2, Vector3 } from 'three';
import type { Camera } from 'three';
import type { ScreenPoint, Size } from './camera';

/** A ray from the camera through a point of the canvas. */
export function rayThrough({ x, y }: ScreenPoint, camera: Camera, { width, height }: Size): Raycaster {
  const raycaster = new Raycaster();
  raycaster.setFromCamera(new Vector2((x / width) * 2 - 1, 1 - (y / height) * 2), camera);
  return raycaster;
}

/** Where a ray crosses the level plane at a height. */
export function pointAtHeight({ ray }: Raycaster, height: number): Vector3 | null {
  return ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -height), new Vector3());
}
