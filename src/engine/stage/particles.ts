import { MeshBasicMaterial, Object3D, OctahedronGeometry, Vector3 } from 'three';
import type { BufferGeometry, Color, Material } from 'three';
import { prefersReducedMotion } from '../storage/settings';
import { Batch } from './batch';

const CAPACITY = 600;
/** Velocity falls by this share each second. */
const DRAG = 1.6;

/** Lengths are world units, and times are seconds. */
export interface Spray {
  readonly from: Vector3;
  readonly colours: readonly Color[];
  readonly count: number;
  readonly speed: number;
  readonly size: number;
  readonly life: number;
  /** Upward speed added to every particle. */
  readonly lift?: number;
  readonly gravity?: number;
}

interface Particle {
  readonly spray: Spray;
  readonly velocity: Vector3;
  readonly spin: Vector3;
  readonly colour: Color | undefined;
  readonly size: number;
  readonly born: number;
  readonly life: number;
}

const pose = new Object3D();

function around(value: number): number {
  return value * (0.6 + Math.random() * 0.8);
}

/** Sparks and confetti in one draw call. Each is placed from its age, so any frame rate looks the same. */
export class Particles extends Batch {
  private particles: Particle[] = [];

  constructor(
    geometry: BufferGeometry = new OctahedronGeometry(1),
    material: Material = new MeshBasicMaterial(),
  ) {
    super(geometry, material, CAPACITY);
  }

  spray(spray: Spray): void {
    if (prefersReducedMotion()) return;
    for (let index = 0; index < spray.count && this.particles.length < CAPACITY; index++) {
      const velocity = new Vector3().randomDirection().multiplyScalar(around(spray.speed));
      velocity.y += spray.lift ?? 0;
      this.particles.push({
        spray,
        velocity,
        spin: new Vector3().randomDirection().multiplyScalar(9),
        colour: spray.colours[index % spray.colours.length],
        size: around(spray.size),
        born: performance.now(),
        life: around(spray.life),
      });
    }
  }

  /** Call it each frame. Returns whether another frame is needed. */
  advance(now = performance.now()): boolean {
    this.empty();
    this.particles = this.particles.filter(({ born, life }) => now - born < life * 1000);
    for (const { spray, velocity, spin, colour, size, born, life } of this.particles) {
      const age = (now - born) / 1000;
      const travel = (1 - Math.exp(-DRAG * age)) / DRAG;
      pose.position.copy(spray.from).addScaledVector(velocity, travel);
      pose.position.y -= ((spray.gravity ?? 0) * age * age) / 2;
      pose.rotation.set(spin.x * age, spin.y * age, spin.z * age);
      pose.scale.setScalar(size * (1 - (age / life) ** 3));
      pose.updateMatrix();
      this.put(pose.matrix, colour);
    }
    return this.particles.length > 0;
  }
}
