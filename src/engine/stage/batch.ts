import { Color, DynamicDrawUsage, InstancedMesh } from 'three';
import type { BufferGeometry, Material, Matrix4 } from 'three';

const WHITE = new Color('white');

/** Many copies of one shape in one draw call, listed afresh whenever they change. */
export class Batch extends InstancedMesh<BufferGeometry, Material> {
  constructor(
    geometry: BufferGeometry,
    material: Material,
    private readonly capacity: number,
  ) {
    super(geometry, material, capacity);
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    // The colour buffer must exist before the shader is first compiled.
    this.setColorAt(0, WHITE);
    this.frustumCulled = false;
    this.empty();
  }

  empty(): void {
    this.count = 0;
    this.visible = false;
  }

  /** Returns the copy's index, or null if the batch is full. */
  put(matrix: Matrix4, colour: Color = WHITE): number | null {
    if (this.count === this.capacity) return null;
    this.setMatrixAt(this.count, matrix);
    this.setColorAt(this.count, colour);
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
    this.visible = true;
    return this.count++;
  }
}
