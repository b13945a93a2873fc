import { Camera, Mesh, NoBlending, PlaneGeometry, ShaderMaterial, WebGLRenderTarget } from 'three';
import type { IUniform, Texture, WebGLRenderer } from 'three';
import { disposeTree } from '../../../engine/stage/dispose';
import { READ_CELLS, VERTEX_SHADER } from './cell-shader';

import { FRAME } from './frame';

/** Light is soft, so it is worked out for blocks of two cells by two. */
const BLOCKS = { width: FRAME.width / 2, height: FRAME.height / 2 };
/** How much of its light a block passes on to the next, and for how many blocks. */
const CARRY = 0.58;
const REACH = 8;

/** Blurs what `lightAt` gives along one axis. */
function blurShader(lightAt: string, axis: string): string {
  return /* glsl */ `
    ${lightAt}
    void main() {
      vec4 sum = vec4(0.0);
      for (int offset = -${REACH}; offset <= ${REACH}; offset++) {
        vec2 block = floor(gl_FragCoord.xy) + ${axis} * float(offset);
        bool isInside = block == clamp(block, vec2(0.0), vec2(${BLOCKS.width - 1}, ${BLOCKS.height - 1}));
        if (isInside) sum += lightAt(block) * pow(${CARRY}, float(abs(offset)));
      }
      gl_FragColor = sum * ${(1 - CARRY) / (1 + CARRY)};
    }
  `;
}

const LIGHT_OF_CELLS = /* glsl */ `
  ${READ_CELLS}
  vec4 lightAt(vec2 block) {
    vec4 sum = vec4(0.0);
    for (int corner = 0; corner < 4; corner++) {
      vec2 place = block * 2.0 + vec2(corner & 1, corner >> 1);
      sum += vec4(texelFetch(palette, ivec2(cellAt(place) & MATERIAL_MASK, 2), 0).rgb, sootAt(place));
    }
    return sum / 4.0;
  }
`;

const LIGHT_OF_ROWS = /* glsl */ `
  uniform sampler2D rows;
  vec4 lightAt(vec2 block) {
    return texelFetch(rows, ivec2(block), 0);
  }
`;

class Pass extends Mesh {
  readonly target = new WebGLRenderTarget(BLOCKS.width, BLOCKS.height, { depthBuffer: false });

  constructor(fragmentShader: string, uniforms: Record<string, IUniform>) {
    super(
      new PlaneGeometry(2, 2),
      new ShaderMaterial({ uniforms, vertexShader: VERTEX_SHADER, fragmentShader, blending: NoBlending }),
    );
    this.frustumCulled = false;
  }
}

/** The light that the cells give, and as alpha the soot on the glass, each blurred along rows and then columns. */
export class Glow {
  readonly texture: Texture;
  private readonly passes: readonly Pass[];
  private readonly camera = new Camera();

  constructor(uniforms: Record<'field' | 'palette', IUniform>) {
    const rows = new Pass(blurShader(LIGHT_OF_CELLS, 'vec2(1, 0)'), uniforms);
    const columns = new Pass(blurShader(LIGHT_OF_ROWS, 'vec2(0, 1)'), {
      rows: { value: rows.target.texture },
    });
    this.passes = [rows, columns];
    this.texture = columns.target.texture;
  }

  draw(renderer: WebGLRenderer): void {
    for (const pass of this.passes) {
      renderer.setRenderTarget(pass.target);
      renderer.render(pass, this.camera);
    }
    renderer.setRenderTarget(null);
  }

  release(): void {
    for (const pass of this.passes) {
      pass.target.dispose();
      disposeTree(pass);
    }
  }
}
