import {
  DataTexture,
  IntType,
  Mesh,
  NoBlending,
  PlaneGeometry,
  RedIntegerFormat,
  ShaderMaterial,
} from 'three';
import type { WebGLRenderer } from 'three';
import { disposeTree } from '../../../engine/stage/dispose';
import { channelsOf } from '../../../ui/colour';
import { FINISHES, LOOKS } from '../art/palette';
import { MATERIAL_IDS } from '../rules/content/materials';
import { VERTEX_SHADER } from './cell-shader';
import { FIELD, type Field } from './field';
import { Glow } from './glow';
import { FRAGMENT_SHADER } from './sand-shader';

function paletteTexture(): DataTexture {
  const looks = MATERIAL_IDS.map((id) => LOOKS[id]);
  const bytesOf = (colour: string): number[] =>
    channelsOf(colour).map((channel) => Math.round(channel * 255));
  const darks = looks.flatMap(({ dark, finish }) => [...bytesOf(dark), FINISHES.indexOf(finish)]);
  const lights = looks.flatMap(({ light }) => [...bytesOf(light), 0]);
  const emissions = looks.flatMap(({ dark, light, glow }) => {
    const lighter = bytesOf(light);
    return [...bytesOf(dark).map((byte, index) => ((byte + (lighter[index] ?? 0)) / 2) * glow), 0];
  });
  const texture = new DataTexture(Uint8Array.from([...darks, ...lights, ...emissions]), looks.length, 3);
  texture.needsUpdate = true;
  return texture;
}

/** One quad over the whole canvas, on which the shader draws every cell. */
export class SandQuad extends Mesh {
  private readonly image: DataTexture;
  private readonly palette = paletteTexture();
  private readonly glow: Glow;
  private readonly tick = { value: 0 };
  private readonly blaze = { value: 0 };

  constructor(private readonly field: Field) {
    super(new PlaneGeometry(2, 2));
    this.image = new DataTexture(field.image, FIELD.width, FIELD.height, RedIntegerFormat, IntType);
    const shared = { field: { value: this.image }, palette: { value: this.palette } };
    this.glow = new Glow(shared);
    this.frustumCulled = false;
    this.material = new ShaderMaterial({
      uniforms: { ...shared, glow: { value: this.glow.texture }, tick: this.tick, blaze: this.blaze },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
      blending: NoBlending,
    });
  }

  /** Call before each render of the quad. */
  refresh(renderer: WebGLRenderer): void {
    this.image.needsUpdate = true;
    this.tick.value = this.field.tick;
    this.blaze.value = this.field.blaze;
    this.glow.draw(renderer);
  }

  release(): void {
    this.image.dispose();
    this.palette.dispose();
    this.glow.release();
    disposeTree(this);
  }
}
