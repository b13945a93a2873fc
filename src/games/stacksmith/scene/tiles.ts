import { CanvasTexture, Color, Matrix4, PlaneGeometry, ShaderMaterial } from 'three';
import { Batch } from '../../../engine/stage/batch';
import { ATLAS_COLUMNS, indexOfTile, paintAtlas } from './atlas';
import type { Tile } from './atlas';

const CAPACITY = 1000;

// An instance's colour carries its tile, heat and opacity, which saves it an attribute of its own.
const VERTEX = /* glsl */ `
  varying vec2 atlasUv;
  varying vec2 look;
  void main() {
    float tile = instanceColor.r + 0.5;
    vec2 corner = vec2(floor(mod(tile, COLUMNS)), COLUMNS - 1.0 - floor(tile / COLUMNS));
    atlasUv = (corner + 0.01 + uv * 0.98) / COLUMNS;
    look = instanceColor.gb;
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
  }`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D atlas;
  varying vec2 atlasUv;
  varying vec2 look;
  void main() {
    vec4 texel = texture2D(atlas, atlasUv, -0.5);
    vec3 hot = texel.rgb + vec3(1.0, 0.72, 0.38) * texel.a * look.x;
    vec3 cold = mix(texel.rgb, vec3(dot(texel.rgb, vec3(0.16))), -look.x);
    gl_FragColor = vec4(look.x > 0.0 ? min(hot, texel.a) : cold, texel.a) * look.y;
  }`;

export interface Look {
  /** From -1, dead grey, to 1, white hot. */
  readonly heat?: number;
  readonly opacity?: number;
  /** In cells, upwards from the tile's place. */
  readonly height?: number;
}

const pose = new Matrix4();
const packed = new Color();

/** Cells of the board, drawn in the order in which they are laid. */
export class Tiles extends Batch {
  private readonly atlas: CanvasTexture;

  constructor() {
    const atlas = new CanvasTexture(paintAtlas());
    atlas.premultiplyAlpha = true;
    const material = new ShaderMaterial({
      defines: { COLUMNS: ATLAS_COLUMNS.toFixed(1) },
      uniforms: { atlas: { value: atlas } },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
    });
    super(new PlaneGeometry().translate(0.5, 0.5, 0), material, CAPACITY);
    this.atlas = atlas;
  }

  lay(tile: Tile, x: number, y: number, { heat = 0, opacity = 1, height = 1 }: Look = {}): void {
    this.put(
      pose.makeScale(1, height, 1).setPosition(x, y, 0),
      packed.setRGB(indexOfTile(tile), heat, opacity),
    );
  }

  override dispose(): void {
    this.atlas.dispose();
    super.dispose();
  }
}
