import { BufferGeometry, InstancedMesh, Material, Texture } from 'three';
import type { Object3D } from 'three';

function disposeMaterial(material: Material): void {
  for (const value of Object.values(material)) {
    if (value instanceof Texture) value.dispose();
  }
  material.dispose();
}

/** Frees the GPU memory of objects that were built by hand, which react-three-fiber leaves alone. */
export function disposeTree(root: Object3D): void {
  root.traverse((object) => {
    if ('geometry' in object && object.geometry instanceof BufferGeometry) object.geometry.dispose();
    const materials: unknown[] = 'material' in object ? [object.material].flat() : [];
    for (const material of materials) {
      if (material instanceof Material) disposeMaterial(material);
    }
    if (object instanceof InstancedMesh) object.dispose();
  });
}
