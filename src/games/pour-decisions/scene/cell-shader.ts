import { MATERIAL_MASK } from '../rules/sand/cell';
import { FIELD } from './field';
import { FRAME } from './frame';

export const VERTEX_SHADER = /* glsl */ `
  varying vec2 spot;
  void main() {
    spot = vec2(uv.x, 1.0 - uv.y);
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }
`;

/**
 * What every pass needs to read a `Field`. `palette` has a column for each material: its dark shade with its
 * finish as alpha, its light shade, and the light that it gives.
 */
export const READ_CELLS = /* glsl */ `
  #define MATERIAL_MASK ${MATERIAL_MASK}
  const vec2 SIZE = vec2(${FRAME.width}.0, ${FRAME.height}.0);
  uniform highp isampler2D field;
  uniform sampler2D palette;

  int texelAt(vec2 place, int firstRow) {
    return texelFetch(field, ivec2(clamp(place, vec2(0.0), SIZE - 1.0)) + ivec2(${FIELD.frameLeft}, firstRow), 0).r;
  }

  int cellAt(vec2 place) {
    return texelAt(place, 0);
  }

  int sootAt(vec2 place) {
    return texelAt(place, ${FRAME.height});
  }
`;
