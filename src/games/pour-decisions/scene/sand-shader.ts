import { FINISHES } from '../art/palette';
import { CAUSE_MASK, FUEL_MASK, FUEL_SHIFT, STAMP_MASK, STAMP_SHIFT, WALL } from '../rules/sand/cell';
import { READ_CELLS } from './cell-shader';

export const FRAGMENT_SHADER = /* glsl */ `
  ${FINISHES.map((finish, code) => `#define ${finish.toUpperCase()} ${code}`).join('\n')}
  ${READ_CELLS}
  #define WALL_MARK 1
  #define LAID_MARK 2
  // A reaction's product shines for this many ticks.
  const float SHINE_TICKS = 12.0;
  const vec3 FIRELIGHT = vec3(1.0, 0.55, 0.16);
  const vec3 GOLD = vec3(1.0, 0.87, 0.45);
  uniform sampler2D glow;
  uniform float tick;
  uniform float blaze;
  varying vec2 spot;

  float hash(vec2 p) {
    vec3 q = fract(p.xyx * 0.1031);
    q += dot(q, q.yzx + 33.33);
    return fract((q.x + q.y) * q.z);
  }

  /** The glass is drawn elsewhere, so a wall counts as air. */
  int materialAt(vec2 cell) {
    int material = cellAt(cell) & MATERIAL_MASK;
    return material == ${WALL} ? 0 : material;
  }

  int markAt(vec2 place) {
    int cell = cellAt(place);
    if ((cell & MATERIAL_MASK) == ${WALL}) return WALL_MARK;
    // The laid bit is the sign.
    return cell < 0 && (cell & MATERIAL_MASK) != 0 ? LAID_MARK : 0;
  }

  float shineOf(int cell) {
    int age = (int(tick) - (cell >> ${STAMP_SHIFT})) & ${STAMP_MASK >> STAMP_SHIFT};
    return (cell & ${CAUSE_MASK}) == 0 ? 0.0 : max(0.0, 1.0 - float(age) / SHINE_TICKS);
  }

  /** Whether a point is within this distance of the edge of its marked region. */
  bool isAtEdge(vec2 place, int mark, float width) {
    vec2 across = vec2(width, 0.0);
    return markAt(place - across) != mark || markAt(place + across) != mark
      || markAt(place - across.yx) != mark || markAt(place + across.yx) != mark;
  }

  float ripple(vec2 cell) {
    return sin(cell.x * 0.42 + sin(cell.y * 0.7 + tick * 0.11) * 1.7 + tick * 0.06) * sin(cell.y * 0.55 - tick * 0.05);
  }

  /** How far towards its light shade a cell is. Past 1 it is a glint. */
  float shadeOf(int finish, vec2 cell, float fuel) {
    float grain = hash(cell);
    if (finish == MOLTEN) return 0.45 + ripple(cell) * 0.45 + grain * 0.25;
    if (finish == FLAME) return fuel / 15.0 + hash(cell + floor(tick / 3.0)) * 0.4 - 0.15;
    if (finish == VAPOUR) return 0.5 + ripple(cell) * 0.3 + grain * 0.2;
    if (finish == TIMBER) return hash(vec2(cell.x, floor(cell.y / 5.0 + hash(cell.xx) * 5.0))) * 0.85 + grain * 0.15;
    if (finish == FACET) return 0.3 + step(5.5, mod(cell.x + cell.y, 8.0)) * 0.5 + grain * 0.25;
    if (finish == METAL) return grain * 0.75 + step(0.94, grain) * 0.6;
    if (finish == MASONRY) {
      vec2 brick = vec2(cell.x + floor(cell.y / 3.0) * 2.0, cell.y) / vec2(5.0, 3.0);
      return fract(brick.x) < 0.1 || fract(brick.y) < 0.1 ? 0.0 : 0.4 + hash(floor(brick)) * 0.5 + grain * 0.1;
    }
    return grain;
  }

  /** A liquid is shaded by the point and not by the cell, so that it has no grain: clear at the top, and dark below. */
  vec4 liquidColour(vec2 place, int material, vec3 dark, vec3 light) {
    vec2 cell = floor(place);
    bool isFalling = materialAt(cell + vec2(0, 1)) == 0 && materialAt(cell - vec2(0, 1)) == 0;
    if (isFalling) return vec4(light + 0.1, 1.0) * smoothstep(0.62, 0.42, length((fract(place) - 0.5) * vec2(1.2, 0.9)));
    float depth = fract(place.y);
    for (float up = 1.0; up < 10.0 && materialAt(cell - vec2(0, up)) == material; up++) depth++;
    depth = min(depth, 9.0);
    float caustic = smoothstep(0.16, 0.0, abs(ripple(place * 1.3) - 0.45)) * 0.2 * (1.0 - depth / 14.0);
    vec3 colour = mix(light, dark, 0.12 + depth * 0.075) + caustic * light + smoothstep(0.55, 0.1, depth) * 0.3;
    return vec4(colour, 1.0) * (0.8 + depth * 0.018);
  }

  vec4 cellColour(vec2 cell, vec2 within) {
    int material = materialAt(cell);
    if (material == 0) return vec4(0.0);
    vec4 dark = texelFetch(palette, ivec2(material, 0), 0);
    vec3 light = texelFetch(palette, ivec2(material, 1), 0).rgb;
    int finish = int(dark.a * 255.0 + 0.5);
    float fuel = float((cellAt(cell) & ${FUEL_MASK}) >> ${FUEL_SHIFT});
    // A liquid's last few cells never make a whole row, and are drawn as ripples on it.
    bool isExposed = materialAt(cell - vec2(0, 1)) == 0;
    bool isRipple = finish == LIQUID && isExposed && materialAt(cell + vec2(0, 1)) == material
      && materialAt(cell - vec2(1, 0)) * materialAt(cell + vec2(1, 0)) == 0;
    if (isRipple) return within.y < 0.7 ? vec4(0.0) : vec4(light + 0.22, 1.0);
    if (finish == LIQUID) return liquidColour(cell + within, material, dark.rgb, light);
    float shade = shadeOf(finish, cell, fuel);
    vec3 colour = mix(dark.rgb, light, min(shade, 1.0)) + max(shade - 1.0, 0.0) * 0.7;

    float alpha = 1.0;
    if (finish == FLAME) alpha = clamp(0.35 + fuel / 6.0, 0.0, 1.0);
    else if (finish == VAPOUR) alpha = fuel > 0.0 ? clamp(0.15 + fuel / 40.0, 0.0, 0.6) : 0.55;
    else colour += shineOf(cellAt(cell)) * 0.16;

    if (finish == GRAIN || finish == METAL || finish == LEAF) {
      colour *= 1.0 - 0.13 * max(step(0.8, within.x), step(0.8, within.y));
    }
    if (finish != FLAME && isExposed) {
      colour = mix(colour, light + 0.22, within.y < 0.45 ? 0.75 : 0.25);
    }
    return vec4(colour, 1.0) * alpha;
  }

  void main() {
    vec2 place = spot * SIZE;
    vec4 colour = cellColour(floor(place), fract(place));
    int mark = markAt(place);
    if (mark == LAID_MARK) {
      // Dark stripes on a light material, and light ones on a dark.
      vec3 stripe = dot(colour.rgb, vec3(0.3, 0.6, 0.1)) > 0.55 ? vec3(0.35, 0.17, 0.03) : GOLD;
      colour = mix(colour, vec4(stripe, 1.0), step(3.2, mod(place.x + place.y, 4.0)) * 0.5);
      if (isAtEdge(place, LAID_MARK, 0.25)) colour = vec4(GOLD, 1.0);
    }
    if (mark == WALL_MARK && isAtEdge(place, WALL_MARK, 1.0)) {
      colour.rgb += FIRELIGHT * blaze * (0.45 + 0.5 * spot.y + 0.12 * sin(place.y * 0.5 + tick * 0.4));
    }
    // The light fades before the edge of the canvas, which would otherwise show.
    vec2 margin = smoothstep(0.0, 4.0, min(place, SIZE - place));
    vec4 haze = texture2D(glow, spot) * margin.x * margin.y;
    float soot = haze.a * (0.25 + hash(floor(place * 2.0)) * 0.2);
    colour += vec4(0.42, 0.31, 0.24, 1.0) * soot * (1.0 - colour.a);
    vec3 halo = haze.rgb * (1.9 - colour.a * 1.5);
    if (mark != WALL_MARK) halo += FIRELIGHT * blaze * 0.13 * spot.y * margin.x * margin.y;
    vec3 lit = min(colour.rgb + halo, 1.0);
    gl_FragColor = vec4(lit, max(colour.a, max(lit.r, max(lit.g, lit.b))));
  }
`;
