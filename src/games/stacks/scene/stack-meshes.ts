import { range } from 'es-toolkit';
import { Color, Group, Matrix4, Quaternion, Vector3 } from 'three';
import { Batch } from '../../../engine/stage/batch';
import { colourOf, inkOn } from '../art/palette';
import type { Palette } from '../art/palette';
import { OBSTACLES } from '../rules/obstacles';
import type { Stack } from '../rules/stack';
import { ObstacleMeshes } from './obstacle-meshes';
import { BOMB, COLOURS, isFrozen, lockOf, STONE, tilesOf, topOf, topRunLength, WILD } from '../rules/stack';
import { glossMaterial } from './gloss';
import type { Glyphs } from './glyphs';
import { heightOf, TILE_RADIUS, TILE_THICKNESS } from './layout';
import { prism } from './shapes';
import type { Flyer, Piece } from './table-model';

const MAX_TILES = 2400;
const ABOVE = 0.012;
const UPRIGHT = new Quaternion();
const BLACK = new Color('#05040f');
const WHITE = new Color('white');
const UP = new Vector3(0, 1, 0);

const matrix = new Matrix4();
const tint = new Color();

export function placeIn(batch: Batch, centre: Vector3, scale: Vector3, colour: Color): void {
  batch.put(matrix.compose(centre, UPRIGHT, scale), colour);
}

/** Draws stacks: their tiles, the symbol and count on top, and any obstacle. */
export class StackMeshes extends Group {
  private readonly tiles = new Batch(prism(TILE_RADIUS, TILE_THICKNESS, 0.06), glossMaterial(1), MAX_TILES);
  private readonly ghosts = new Batch(prism(TILE_RADIUS, TILE_THICKNESS, 0.06), glossMaterial(1, 0.6), 16);
  private readonly obstacles: ObstacleMeshes;
  private palette: Palette = [];
  private readonly paints = new Map<string, { face: Color; ink: Color }>();

  constructor(private readonly glyphs: Glyphs) {
    super();
    this.obstacles = new ObstacleMeshes(glyphs);
    this.add(this.tiles, this.ghosts, this.obstacles);
  }

  begin(palette: Palette): void {
    if (palette !== this.palette) this.paints.clear();
    this.palette = palette;
    for (const batch of [this.tiles, this.ghosts]) batch.empty();
    this.obstacles.begin();
  }

  paintOf(tile: string): { face: Color; ink: Color } {
    const known = this.paints.get(tile);
    if (known) return known;
    const colour = colourOf(tile, this.palette);
    const paint = { face: new Color(colour), ink: new Color(inkOn(colour)) };
    this.paints.set(tile, paint);
    return paint;
  }

  drawPiece(piece: Piece, home: Vector3, { isGhost = false } = {}): void {
    const { stack, scale, charge } = piece;
    const base = home.clone().add(piece.offset);
    if (scale <= 0) return;
    const tiles = tilesOf(stack);
    if (tiles === '') return this.drawBlock(stack, base, scale);

    const height = heightOf(tiles.length) * scale;
    const thickness = height / tiles.length;
    const runStart = tiles.length - topRunLength(tiles);
    for (const [index, tile] of Array.from(tiles).entries()) {
      const swell = index >= runStart ? charge : 0;
      const width = scale * (1 + swell * 0.22);
      const centre = base.clone().setY(base.y + (index + 0.5) * thickness);
      tint.copy(this.paintOf(tile).face).lerp(WHITE, swell * swell * 0.7);
      placeIn(
        isGhost ? this.ghosts : this.tiles,
        centre,
        new Vector3(width, thickness / TILE_THICKNESS, width),
        tint,
      );
    }

    const top = base.clone().setY(base.y + height + ABOVE);
    if (!isGhost) this.drawShadow(base, scale);
    const lock = lockOf(stack);
    if (lock) return this.obstacles.drawLock(base, height, scale, { tile: lock, ...this.paintOf(lock) });
    if (isFrozen(stack)) this.obstacles.drawIce(base, height + 0.06, scale);
    // The count makes room for the snowflake.
    this.drawFace(stack, isFrozen(stack) ? top.setZ(top.z + 0.16) : top, scale);
    if (OBSTACLES.bomb(stack) && tiles.length > 1) this.obstacles.drawBombBadge(top, scale);
  }

  drawFlyer({ tile, position, turn, scale = 1 }: Flyer): void {
    this.tiles.put(
      matrix.compose(position, turn, new Vector3(1, 0.85, 1).multiplyScalar(scale)),
      this.paintOf(tile).face,
    );
  }

  private drawShadow(base: Vector3, scale: number): void {
    const at = new Vector3(base.x - 0.1, ABOVE, base.z + 0.1);
    this.glyphs.stamp('glow', { at, size: 1.75 * scale, colour: BLACK, opacity: 0.65 / (1 + base.y) });
  }

  private drawBlock(stack: Stack, base: Vector3, scale: number): void {
    if (stack === '') return;
    if (OBSTACLES.gate(stack)) return this.obstacles.drawGate(base, stack.length, scale);
    this.drawShadow(base, scale);
    if (stack === STONE) this.obstacles.drawStone(base, scale);
    else this.obstacles.drawCrate(base, stack.length, scale);
  }

  /** The top run's symbol and count, side by side. */
  private drawFace(stack: string, top: Vector3, scale: number): void {
    const tiles = tilesOf(stack);
    const tile = topOf(tiles);
    const { ink } = this.paintOf(tile);
    if (tile === WILD) return this.drawWild(top, scale);
    if (tile === BOMB) return this.emboss('symbol x', top, 0.9 * scale, ink);

    const digits = String(topRunLength(tiles));
    const size = (digits.length > 1 ? 0.39 : 0.47) * scale;
    const advance = size * 0.72;
    const left = -(size * 1.12 + advance * digits.length) / 2;
    const along = (x: number): Vector3 => top.clone().setX(top.x + left + x);
    this.emboss(`symbol ${tile}`, along(size / 2), size * 0.96, ink);
    for (const [index, digit] of Array.from(digits).entries()) {
      this.emboss(`digit ${digit}`, along(size * 1.12 + advance * (index + 0.5)), size * 1.1, ink);
    }
  }

  /** A star in a ring of every colour. */
  private drawWild(top: Vector3, scale: number): void {
    for (const colour of range(COLOURS)) {
      const at = new Vector3(0.46 * scale, 0, 0)
        .applyAxisAngle(UP, (colour / COLOURS) * 2 * Math.PI)
        .add(top);
      this.glyphs.stamp('disc', { at, size: 0.3 * scale, colour: this.paintOf(String(colour)).face });
    }
    this.emboss('symbol w', top, 0.52 * scale, this.paintOf(WILD).ink);
  }

  private emboss(name: string, at: Vector3, size: number, colour: Color): void {
    const isLight = colour.r > 0.5;
    const edge = at.clone().add(new Vector3(-0.012, 0, 0.04));
    this.glyphs.stamp(name, { at: edge, size, stretch: 1.2, colour: isLight ? BLACK : WHITE, opacity: 0.4 });
    this.glyphs.stamp(name, { at, size, stretch: 1.2, colour, opacity: isLight ? 1 : 0.85 });
  }
}
