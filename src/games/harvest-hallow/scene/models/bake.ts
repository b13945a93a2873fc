import { sum } from 'es-toolkit';
import { BufferAttribute, BufferGeometry, Color, Triangle, Vector3 } from 'three';
import type { Model } from '../../../../engine/stage/model';

/** A fixed number from 0 to 1 for each input, so that the village looks the same every time. */
export function scatter(input: number): number {
  const wave = Math.sin(input * 127.1 + 3.7) * 43_758.5453;
  return wave - Math.floor(wave);
}

const NEVER = 9;

/** Merges a model into one flat-shaded geometry, which is one draw call. */
export function bake({ parts }: Model): BufferGeometry {
  const vertices = sum(parts.map(({ shape }) => shape.getAttribute('position').count));
  const attribute = (size: number): BufferAttribute =>
    new BufferAttribute(new Float32Array(vertices * size), size);
  const attributes = {
    position: attribute(3),
    normal: attribute(3),
    color: attribute(3),
    weather: attribute(4),
  };
  const face = new Triangle();
  const corners = [face.a, face.b, face.c];
  const normal = new Vector3();
  const colour = new Color();
  let next = 0;

  for (const { shape, matrix, colour: paint, traits } of parts) {
    const { sway = 0, glows, turns, shedsSnow, mottle = 0 } = traits;
    const source = shape.getAttribute('position');
    const partLuck = scatter(matrix.elements[12] + matrix.elements[14] * 7);
    colour.set(paint);
    for (let first = 0; first < source.count; first += 3) {
      face.setFromAttributeAndIndices(source, first, first + 1, first + 2);
      for (const corner of corners) corner.applyMatrix4(matrix);
      face.getNormal(normal);
      const shade = 1 + (scatter(face.a.x * 3 + face.b.z * 5 + face.c.y + face.c.x) - 0.5) * mottle;
      // Snow settles on a face once the snowfall passes this mark: on level ones first.
      const snowMark =
        shedsSnow || glows || normal.y < 0.45
          ? NEVER
          : (1 - normal.y) * 2.1 + (mottle ? scatter(next) : partLuck) * 0.5;
      for (const { x, y, z } of corners) {
        attributes.position.setXYZ(next, x, y, z);
        attributes.normal.setXYZ(next, normal.x, normal.y, normal.z);
        attributes.color.setXYZ(next, colour.r * shade, colour.g * shade, colour.b * shade);
        attributes.weather.setXYZW(
          next,
          sway,
          glows ? 1 + partLuck : 0,
          snowMark,
          turns ? 0.6 + partLuck * 0.4 : 0,
        );
        next++;
      }
    }
  }

  const geometry = new BufferGeometry();
  for (const [name, values] of Object.entries(attributes)) geometry.setAttribute(name, values);
  return geometry;
}
