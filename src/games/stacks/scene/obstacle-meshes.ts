import { range } from 'es-toolkit';
import { BoxGeometry, Color, Group, Matrix4, Quaternion, Vector3 } from 'three';
import { Batch } from '../../../engine/stage/batch';
import { glossMaterial } from './gloss';
import type { Glyphs } from './glyphs';
import { prism } from './shapes';

const MAX_CELLS = 37;
const STONE_HEIGHT = 0.55;
const CRATE = { width: 1.08, height: 0.46, beam: 0.15 };
const ABOVE = 0.012;
const UP = new Vector3(0, 1, 0);
const COLOURS = {
  black: new Color('#05040f'),
  white: new Color('white'),
  ice: new Color('#7fd8ff'),
  frosting: new Color('#e2f7ff'),
  frost: new Color('#0b3353'),
  plank: new Color('#e0a35c'),
  beam: new Color('#8f5a2c'),
  iron: new Color('#363a4e'),
  pit: new Color('#14151f'),
  brass: new Color('#f3d98b'),
  bars: new Color('#c9a24d'),
};
/** A stone is a wide slab under a smaller one that sits askew. */
const BOULDER = [
  { width: 1, lean: 0, colour: new Color('#676b82') },
  { width: 0.72, lean: 0.1, colour: new Color('#8a8fa6') },
];

const matrix = new Matrix4();
const facing = new Quaternion();

function put(batch: Batch, centre: Vector3, size: Vector3, colour: Color, turn = 0): void {
  batch.put(matrix.compose(centre, facing.setFromAxisAngle(UP, turn), size), colour);
}

function above(base: Vector3, height: number): Vector3 {
  return base.clone().setY(base.y + height);
}

/** Draws what blocks a cell or covers a stack. Each method takes the middle of the cell, and how large to draw. */
export class ObstacleMeshes extends Group {
  private readonly stones = new Batch(
    prism(0.86, STONE_HEIGHT, 0.2),
    glossMaterial(0.4),
    MAX_CELLS * BOULDER.length,
  );
  private readonly ice = new Batch(prism(0.88, 1, 0.08), glossMaterial(4, 0.3), MAX_CELLS);
  private readonly boxes = new Batch(new BoxGeometry(), glossMaterial(0.2), MAX_CELLS * 12);
  private readonly lids = new Batch(prism(0.86, 0.14, 0.04), glossMaterial(0.6), MAX_CELLS);

  constructor(private readonly glyphs: Glyphs) {
    super();
    this.add(this.stones, this.ice, this.boxes, this.lids);
  }

  begin(): void {
    for (const batch of [this.stones, this.ice, this.boxes, this.lids]) batch.empty();
  }

  drawStone(base: Vector3, scale: number): void {
    // Turned by where it lies, so that no two look alike.
    const turn = base.x * 2.3 + base.z * 1.7;
    for (const [index, { width, lean, colour }] of BOULDER.entries()) {
      const rise = STONE_HEIGHT * scale * (0.5 + index * 0.55);
      const centre = new Vector3(lean * scale, rise, 0).applyAxisAngle(UP, turn).add(base);
      put(this.stones, centre, new Vector3(width, 1, width).multiplyScalar(scale), colour, index * turn);
    }
    const at = above(base, STONE_HEIGHT * scale * 1.55 + ABOVE);
    this.glyphs.stamp('cracks', { at, turn, size: 0.7 * scale, colour: COLOURS.black, opacity: 0.5 });
  }

  /** A box for each burst that it takes, the upper one smaller. */
  drawCrate(base: Vector3, boxes: number, scale: number): void {
    const height = CRATE.height * scale;
    for (const tier of range(boxes)) {
      const width = CRATE.width * scale * (1 - tier * 0.22);
      const turn = tier === 0 ? 0.2 : -0.35;
      const centre = above(base, height * (tier + 0.5));
      put(this.boxes, centre, new Vector3(width, height, width), COLOURS.plank, turn);
      for (const corner of range(4)) {
        const post = new Vector3(width / 2, 0, width / 2)
          .multiplyScalar(0.92)
          .applyAxisAngle(UP, turn + (corner * Math.PI) / 2);
        put(this.boxes, post.add(centre), new Vector3(CRATE.beam, height, CRATE.beam), COLOURS.beam, turn);
      }
      const at = above(base, height * (tier + 1) + ABOVE);
      this.glyphs.stamp('planks', { at, turn, size: width * 1.06, colour: COLOURS.beam });
    }
  }

  drawGate(base: Vector3, bursts: number, scale: number): void {
    put(this.lids, above(base, 0.07), new Vector3(scale, 1, scale * 1.1), COLOURS.pit);
    const at = above(base, 0.14 + ABOVE);
    this.glyphs.stamp('bars', { at, size: 1.6 * scale, colour: COLOURS.bars, stretch: 1.1 });
    this.glyphs.stamp('hexagon', { at, size: 1.72 * scale, colour: COLOURS.bars, stretch: 1.1 });
    this.glyphs.stamp('disc', { at, size: 0.72 * scale, colour: COLOURS.brass, stretch: 1.25 });
    this.glyphs.stamp(`digit ${bursts}`, { at, size: 0.54 * scale, colour: COLOURS.black, stretch: 1.2 });
  }

  drawIce(base: Vector3, height: number, scale: number): void {
    put(this.ice, above(base, height / 2), new Vector3(scale, height, scale), COLOURS.ice);
    const top = above(base, height + ABOVE);
    this.glyphs.stamp('frost', { at: top, size: 1.74 * scale, colour: COLOURS.frosting });
    const at = top.clone().setZ(top.z - 0.45 * scale);
    this.glyphs.stamp('disc', { at, size: 0.46 * scale, colour: COLOURS.frosting, stretch: 1.25 });
    this.glyphs.stamp('snowflake', { at, size: 0.38 * scale, colour: COLOURS.frost, stretch: 1.25 });
  }

  /** An iron cage, with a padlock in the colour and symbol that open it. */
  drawLock(
    base: Vector3,
    height: number,
    scale: number,
    key: { tile: string; face: Color; ink: Color },
  ): void {
    put(this.lids, above(base, height + 0.07), new Vector3(scale, 1, scale), COLOURS.iron);
    for (const corner of range(6)) {
      const bar = new Vector3(0.78 * scale, height / 2, 0).applyAxisAngle(UP, (corner * Math.PI) / 3);
      put(this.boxes, bar.add(base), new Vector3(0.12, height, 0.12), COLOURS.iron);
    }
    const at = above(base, height + 0.14 + ABOVE);
    this.glyphs.stamp('padlock', { at, size: 0.98 * scale, colour: key.face, stretch: 1.2 });
    const keyhole = at.clone().setZ(at.z + 0.24 * scale);
    this.glyphs.stamp(`symbol ${key.tile}`, {
      at: keyhole,
      size: 0.42 * scale,
      colour: key.ink,
      stretch: 1.2,
    });
  }

  /** A badge on the edge of a stack's top, as the bomb itself is out of sight. */
  drawBombBadge(top: Vector3, scale: number): void {
    const at = top.clone().add(new Vector3(-0.52 * scale, ABOVE, -0.62 * scale));
    this.glyphs.stamp('disc', { at, size: 0.62 * scale, colour: COLOURS.white, stretch: 1.25 });
    this.glyphs.stamp('symbol x', { at, size: 0.46 * scale, colour: COLOURS.black, stretch: 1.25 });
  }
}
