import { ShaderMaterial } from 'three';

const VERTEX = /* glsl */ `
  varying vec3 facing;
  varying vec3 colour;
  varying vec3 local;

  void main() {
    mat3 turn = mat3(instanceMatrix);
    facing = mat3(normalize(turn[0]), normalize(turn[1]), normalize(turn[2])) * normal;
    colour = instanceColor;
    local = position;
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform float gloss;
  uniform float opacity;
  varying vec3 facing;
  varying vec3 colour;
  varying vec3 local;

  const vec3 LIGHT = vec3(0.55, 0.72, 0.42);
  const vec3 GLINT = vec3(0.3, 0.66, 0.69);
  const vec3 SHADE = vec3(0.2, 0.19, 0.34);

  void main() {
    vec3 normal = normalize(facing);
    float light = clamp(dot(normal, LIGHT) / LIGHT.y, 0.0, 1.06);
    vec3 lit = colour * mix(SHADE, vec3(1.0), light);

    float onTop = smoothstep(0.85, 1.0, abs(normal.y));
    float towardsLight = local.x * 0.6 - local.z * 0.8;
    lit *= 1.0 + onTop * towardsLight * 0.16;
    float sheen = onTop * smoothstep(0.3, 0.36, towardsLight) * 0.045;
    float rim = pow(max(dot(normal, GLINT), 0.0), 28.0) * 0.3;

    gl_FragColor = vec4(lit + (sheen + rim) * gloss, opacity);
    #include <colorspace_fragment>
  }
`;

/**
 * Soft light from the top right, for a Batch. Unlike a lit material, it shows a face that looks up
 * in the palette's own colour, and it is cheap enough for the slowest phone.
 */
export function glossMaterial(gloss: number, opacity = 1): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: { gloss: { value: gloss }, opacity: { value: opacity } },
    transparent: opacity < 1,
    depthWrite: opacity === 1,
  });
}
