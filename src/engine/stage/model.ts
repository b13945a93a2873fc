import {
  BoxGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  IcosahedronGeometry,
  Matrix4,
  SphereGeometry,
  TorusGeometry,
} from 'three';
import type { BufferGeometry } from 'three';

/** How light and weather affect a part. Each game's material reads those that it can show. */
export interface Traits {
  /** How far the wind moves it. */
  readonly sway?: number;
  /** Lit from within, and flickering. */
  readonly glows?: boolean;
  /** Green at first; its own colour is that of high autumn. */
  readonly turns?: boolean;
  readonly shedsSnow?: boolean;
  /** How much its faces differ in shade. */
  readonly mottle?: number;
}

export interface Part {
  readonly shape: BufferGeometry;
  readonly matrix: Matrix4;
  readonly colour: string;
  readonly traits: Traits;
}

/** Coloured shapes that are moved as one. Up is +y and the front is +z. Every method gives a new model. */
export class Model {
  constructor(readonly parts: readonly Part[]) {}

  at(x: number, y: number, z: number): Model {
    return this.transformed(new Matrix4().makeTranslation(x, y, z));
  }

  up(y: number): Model {
    return this.at(0, y, 0);
  }

  /** About the upright axis, in radians. */
  turned(angle: number): Model {
    return this.transformed(new Matrix4().makeRotationY(angle));
  }

  /** Its top towards the front. */
  tipped(angle: number): Model {
    return this.transformed(new Matrix4().makeRotationX(angle));
  }

  /** Its top towards the left. */
  leaning(angle: number): Model {
    return this.transformed(new Matrix4().makeRotationZ(angle));
  }

  /** Lays an upright shape down, its top facing the front. */
  facing(): Model {
    return this.tipped(Math.PI / 2);
  }

  scaled(x: number, y = x, z = x): Model {
    return this.transformed(new Matrix4().makeScale(x, y, z));
  }

  with(traits: Traits): Model {
    return new Model(this.parts.map((part) => ({ ...part, traits: { ...part.traits, ...traits } })));
  }

  private transformed(change: Matrix4): Model {
    return new Model(this.parts.map((part) => ({ ...part, matrix: change.clone().multiply(part.matrix) })));
  }
}

export function all(...models: Model[]): Model {
  return new Model(models.flatMap(({ parts }) => parts));
}

export function repeat(count: number, make: (index: number) => Model): Model {
  return all(...Array.from({ length: count }, (_, index) => make(index)));
}

/** One for the left, given -1, and one for the right, given 1. */
export function pair(make: (side: number) => Model): Model {
  return all(make(-1), make(1));
}

/** Copies in a circle, each facing outwards. */
export function around(count: number, radius: number, make: (index: number) => Model): Model {
  return repeat(count, (index) =>
    make(index)
      .at(0, 0, radius)
      .turned(((index + 0.5) / count) * Math.PI * 2),
  );
}

const shapes = new Map<string, BufferGeometry>();

export function shaped(key: string, colour: string, create: () => BufferGeometry): Model {
  let shape = shapes.get(key);
  if (!shape) {
    const created = create();
    shape = created.index ? created.toNonIndexed() : created;
    shapes.set(key, shape);
  }
  return new Model([{ shape, matrix: new Matrix4(), colour, traits: {} }]);
}

// Boxes, posts, cones, domes and gables stand on the ground. Balls, lumps and hoops are centred.

export function box(colour: string, width: number, height: number, depth: number): Model {
  return shaped('box', colour, () => new BoxGeometry().translate(0, 0.5, 0)).scaled(width, height, depth);
}

/** `taper` is the top's radius as a share of the foot's. */
export function post(
  colour: string,
  radius: number,
  height: number,
  taper = 1,
  sides = radius < 0.15 ? 5 : 10,
): Model {
  const create = (): BufferGeometry => new CylinderGeometry(taper, 1, 1, sides).translate(0, 0.5, 0);
  return shaped(`post ${taper} ${sides}`, colour, create).scaled(radius, height, radius);
}

export function cone(colour: string, radius: number, height: number, sides = 8): Model {
  return post(colour, radius, height, 0, sides);
}

export function pyramid(colour: string, width: number, height: number): Model {
  return cone(colour, width * Math.SQRT1_2, height, 4).turned(Math.PI / 4);
}

/** A triangular prism whose ridge runs from front to back. */
export function gable(colour: string, width: number, height: number, depth: number): Model {
  const create = (): BufferGeometry =>
    new CylinderGeometry(1, 1, 1, 3)
      .rotateX(-Math.PI / 2)
      .translate(0, 0.5, 0)
      .scale(1 / Math.sqrt(3), 1 / 1.5, 1);
  return shaped('gable', colour, create).scaled(width, height, depth);
}

export function ball(colour: string, radius: number): Model {
  const detail = radius < 0.13 ? 0 : 1;
  return shaped(`ball ${detail}`, colour, () => new IcosahedronGeometry(1, detail)).scaled(radius);
}

export function lump(colour: string, radius: number): Model {
  return shaped('lump', colour, () => new DodecahedronGeometry()).scaled(radius);
}

export function dome(colour: string, radius: number, height = radius): Model {
  const create = (): BufferGeometry => new SphereGeometry(1, 10, 3, 0, Math.PI * 2, 0, Math.PI / 2);
  return shaped('dome', colour, create).scaled(radius, height, radius);
}

/** Stands on edge, facing the front. `share` of 0.5 makes an arch. */
export function hoop(colour: string, radius: number, thickness: number, share = 1): Model {
  const create = (): BufferGeometry =>
    new TorusGeometry(radius, thickness, 4, Math.ceil(16 * share), Math.PI * 2 * share);
  return shaped(`hoop ${radius} ${thickness} ${share}`, colour, create);
}
