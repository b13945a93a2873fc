import { range } from 'es-toolkit';
import { ExtrudeGeometry, Shape, ShapeGeometry, Vector2 } from 'three';
import type { BufferGeometry } from 'three';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';

const ROUNDING = 0.14;

function roundedHexagon(radius: number): Shape {
  const corner = (index: number): Vector2 =>
    new Vector2(radius, 0).rotateAround(new Vector2(), (index * Math.PI) / 3);
  const shape = new Shape();
  for (const index of range(6)) {
    const tip = corner(index);
    const before = tip.clone().lerp(corner(index - 1), ROUNDING);
    const after = tip.clone().lerp(corner(index + 1), ROUNDING);
    if (index === 0) shape.moveTo(before.x, before.y);
    else shape.lineTo(before.x, before.y);
    shape.quadraticCurveTo(tip.x, tip.y, after.x, after.y);
  }
  return shape;
}

/** A bevelled hexagonal prism, centred on the origin. */
export function prism(radius: number, thickness: number, bevel: number): BufferGeometry {
  const depth = thickness - 2 * bevel;
  const geometry = new ExtrudeGeometry(roundedHexagon(radius - bevel), {
    depth,
    bevelSize: bevel,
    bevelThickness: bevel,
    bevelSegments: 2,
    curveSegments: 2,
  });
  return toCreasedNormals(geometry.translate(0, 0, -depth / 2).rotateX(-Math.PI / 2), 0.9);
}

/** A flat hexagonal outline, lying on the board. */
export function ring(radius: number, width: number): BufferGeometry {
  const shape = roundedHexagon(radius);
  shape.holes.push(roundedHexagon(radius - width));
  return new ShapeGeometry(shape, 3).rotateX(-Math.PI / 2);
}
