import { Color, MeshBasicMaterial, Object3D, OctahedronGeometry } from 'three';
import { itemAt } from '../../../engine/core/arrays';
import { Batch } from '../../../engine/stage/batch';
import { ISLAND_RADIUS, polar } from './layout';
import { scatter } from './models/bake';
import { LEAVES } from './models/paint';

const LEAF_COUNT = 36;
const FLAKE_COUNT = 150;
const CEILING = 7;
const LEAF_COLOURS = LEAVES.map((colour) => new Color(colour));

const pose = new Object3D();

/** Falling leaves, and later snow. They shrink as the wind stops, so that none freezes in mid-air. */
export class Drift extends Batch {
  private time = 0;
  private strength = 0;

  constructor() {
    super(new OctahedronGeometry(1), new MeshBasicMaterial(), FLAKE_COUNT);
  }

  advance(seconds: number, wind: number, isSnowing: boolean): void {
    this.time += seconds;
    this.strength = Math.min(wind, this.strength + seconds);
    this.empty();
    if (this.strength === 0) return;
    for (let index = 0; index < (isSnowing ? FLAKE_COUNT : LEAF_COUNT); index++) {
      const fallen = (this.time * (0.07 + scatter(index) * 0.06) + scatter(index + 1)) % 1;
      const swirl = this.time + index;
      const size = this.strength * Math.min(1, Math.sin(fallen * Math.PI) * 4);
      pose.position.copy(polar(index * 2.399, Math.sqrt(scatter(index + 2)) * ISLAND_RADIUS));
      pose.position.x += Math.sin(swirl) * 0.5 + fallen * 2 - 1;
      pose.position.y = (1 - fallen) * CEILING;
      pose.rotation.set(swirl * 2, swirl, 0);
      if (isSnowing) pose.scale.setScalar(size * 0.075);
      else pose.scale.set(size * 0.17, size * 0.02, size * 0.1);
      pose.updateMatrix();
      this.put(pose.matrix, isSnowing ? undefined : itemAt(LEAF_COLOURS, index % LEAF_COLOURS.length));
    }
  }
}
