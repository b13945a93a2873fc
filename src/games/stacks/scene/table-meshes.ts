import { memoize } from 'es-toolkit';
import { Color, Group, MeshBasicMaterial, Vector3 } from 'three';
import { itemAt } from '../../../engine/core/arrays';
import { Batch } from '../../../engine/stage/batch';
import { Particles } from '../../../engine/stage/particles';
import type { TableLook } from '../art/worlds';
import { gridOf } from '../rules/grid';
import { turnsClockwise } from '../rules/journey/rings';
import { GAP, tilesOf } from '../rules/stack';
import { glossMaterial } from './gloss';
import { DIGIT_FONT, Glyphs } from './glyphs';
import type { Layout } from './layout';
import { heightOf, ROW_STRETCH } from './layout';
import { prism, ring } from './shapes';
import { placeIn, StackMeshes } from './stack-meshes';
import type { TableModel } from './table-model';
import { Piece } from './table-model';

const PAVER_THICKNESS = 0.3;
const LIFT = 0.7;
const FULL = new Vector3(1, 1, ROW_STRETCH);
const COLOURS = {
  ring: new Color('#d9a441'),
  ringInk: new Color('#241a00'),
  clockwiseFloor: new Color('#7a5d26'),
  anticlockwiseFloor: new Color('#23607a'),
  chosen: new Color('#ffffff'),
  glow: new Color('#9d9bff'),
  refused: new Color('#ff7a85'),
};

function ringFloorAt(cells: number, cell: number): Color {
  const radius = gridOf(cells).rings.findIndex((members) => members.includes(cell));
  return turnsClockwise(radius) ? COLOURS.clockwiseFloor : COLOURS.anticlockwiseFloor;
}

type TableColours = Record<keyof TableLook | 'openPaver' | 'openInlay' | 'slot', Color>;

const coloursOf = memoize(({ plinth, paver, inlay }: TableLook): TableColours => ({
  plinth: new Color(plinth),
  paver: new Color(paver),
  inlay: new Color(inlay),
  openPaver: new Color(paver).multiplyScalar(1.6),
  openInlay: new Color(inlay).multiplyScalar(3.6),
  slot: new Color(paver).multiplyScalar(0.72),
}));

/** The table as a handful of instanced meshes, each one draw call however full the board is. */
export class TableMeshes extends Group {
  readonly particles = new Particles(prism(1, 0.45, 0.1), glossMaterial(2));
  private readonly pavers = new Batch(prism(1, PAVER_THICKNESS, 0.07), glossMaterial(0.1), 80);
  private readonly inlays = new Batch(ring(0.78, 0.035), new MeshBasicMaterial(), 80);
  private readonly rings = new Batch(ring(1.02, 0.1), new MeshBasicMaterial(), 60);
  private readonly glyphs = new Glyphs();
  private readonly arrows = new Glyphs(this.glyphs);
  private readonly stacks = new StackMeshes(this.glyphs);

  constructor() {
    super();
    this.glyphs.renderOrder = 1;
    this.arrows.renderOrder = 2;
    this.add(this.pavers, this.inlays, this.rings, this.stacks, this.glyphs, this.arrows, this.particles);
  }

  /** If the font fails to load, the digits stay in the system's. */
  async loadFont(): Promise<void> {
    await document.fonts.load(DIGIT_FONT).catch(() => undefined);
    this.glyphs.repaint();
  }

  draw(table: TableModel, layout: Layout): void {
    for (const batch of [this.pavers, this.inlays, this.rings, this.glyphs, this.arrows]) batch.empty();
    this.stacks.begin(table.palette);
    this.position.copy(table.jolt);
    if (table.cells.length !== layout.cells.length) return;
    this.drawTurningRings(table, layout);
    this.drawBoard(table, layout);
    this.drawMarks(table, layout);
    this.drawTray(table, layout);
    for (const flyer of table.flyers) this.stacks.drawFlyer(flyer);
    for (const { centre, tile, progress } of table.waves) {
      const colour = this.stacks.paintOf(tile).face;
      const opacity = 1 - progress;
      this.arrows.stamp('glow', { at: centre, size: 2 + progress * 2, colour, opacity: opacity / 2 });
      this.arrows.stamp('hexagon', {
        at: centre,
        size: 1.6 + progress * 4.5,
        colour: COLOURS.chosen,
        opacity,
      });
      this.arrows.stamp('hexagon', { at: centre, size: 1.2 + progress * 3, colour, opacity });
    }
  }

  private drawPaver(at: Vector3, width: number, colour: Color, sunk = 0): void {
    placeIn(
      this.pavers,
      at.clone().setY(-PAVER_THICKNESS / 2 - sunk),
      new Vector3(width, 1, width * ROW_STRETCH),
      colour,
    );
  }

  private drawRing(at: Vector3, colour: Color, width = 1): void {
    placeIn(this.rings, at.clone().setY(0.02), new Vector3(width, 1, width * ROW_STRETCH), colour);
  }

  /** An arrow from each cell of a ring to the next, which lights up when the next stack will turn it. */
  private drawTurningRings({ ring: { moves, isDue } }: TableModel, layout: Layout): void {
    for (const [from, to] of moves) {
      const heading = layout.cellAt(to).sub(layout.cellAt(from));
      const at = layout.cellAt(from, 0.03).addScaledVector(heading, 0.5);
      const turn = Math.atan2(-heading.z, heading.x);
      this.glyphs.stamp('disc', {
        at,
        size: isDue ? 0.72 : 0.62,
        colour: isDue ? COLOURS.chosen : COLOURS.ring,
        stretch: 1.25,
      });
      this.glyphs.stamp('chevron', { at, turn, size: 0.56, colour: COLOURS.ringInk });
    }
  }

  private drawBoard({ cells, marks, look, ring: { moves } }: TableModel, layout: Layout): void {
    const { plinth, paver, openPaver, inlay, openInlay } = coloursOf(look);
    for (const [cell, piece] of cells.entries()) {
      if (piece.stack === GAP) continue;
      const at = layout.cellAt(cell);
      const isOpen = marks.open.includes(cell);
      this.drawPaver(at, 1.16, plinth, 0.2);
      const isOnRing = moves.some(([from]) => from === cell);
      const floor = isOpen ? openPaver : paver;
      this.drawPaver(at, 1, isOnRing ? ringFloorAt(cells.length, cell) : floor);
      placeIn(this.inlays, layout.cellAt(cell, 0.005), FULL, isOpen ? openInlay : inlay);
      this.stacks.drawPiece(piece, layout.cellAt(cell, cell === marks.lifted ? LIFT : 0));
      if (isOpen && piece.stack !== '') this.outlineTop(piece, at);
    }
  }

  /** Shows that a tool can be used on a stack, whose cell is hidden beneath it. */
  private outlineTop({ stack }: Piece, at: Vector3): void {
    const top = at.clone().setY(Math.max(0.5, heightOf(tilesOf(stack).length)));
    this.arrows.stamp('hexagon', { at: top, size: 1.7, colour: COLOURS.chosen });
  }

  private drawTray({ tray, marks, look }: TableModel, layout: Layout): void {
    for (const [slot, at] of layout.slots.entries()) {
      this.drawPaver(at, 1.1, coloursOf(look).slot);
      if (slot === marks.selectedSlot) {
        this.drawRing(at, COLOURS.chosen, 1.1);
        this.glyphs.stamp('glow', { at: at.clone().setY(0.01), size: 3, colour: COLOURS.glow, opacity: 0.6 });
      }
      const piece = tray[slot];
      if (piece) this.stacks.drawPiece(piece, at);
    }
  }

  private drawMarks({ cells, marks }: TableModel, layout: Layout): void {
    const { ringed, refused, ghost, merges } = marks;
    for (const cell of ringed) this.drawRing(layout.cellAt(cell), COLOURS.chosen);
    if (refused !== null) this.drawRing(layout.cellAt(refused), COLOURS.refused);
    if (ghost) this.stacks.drawPiece(new Piece(ghost.stack), layout.cellAt(ghost.cell), { isGhost: true });

    const topOf = (cell: number): Vector3 => {
      const stack = cell === ghost?.cell ? ghost.stack : itemAt(cells, cell).stack;
      return layout.cellAt(cell, heightOf(tilesOf(stack).length));
    };
    const crossings = new Map<string, number>();
    for (const [order, { colour, hops }] of merges.entries()) {
      const { face } = this.stacks.paintOf(colour);
      for (const { from, to } of hops) {
        for (const cell of [from, to]) this.drawRing(layout.cellAt(cell), face);
        const edge = [from, to].sort((a, b) => a - b).join();
        const lane = crossings.get(edge) ?? 0;
        crossings.set(edge, lane + 1);
        this.drawArrow(topOf(from), topOf(to), { tile: colour, size: order === 0 ? 0.5 : 0.4, lane });
      }
    }
  }

  /** Arrows over the same edge take lanes side by side. */
  private drawArrow(from: Vector3, to: Vector3, look: { tile: string; size: number; lane: number }): void {
    const { tile, size, lane } = look;
    const { face, ink } = this.stacks.paintOf(tile);
    const heading = to.clone().sub(from).setY(0).normalize();
    const aside = new Vector3(-heading.z, 0, heading.x).multiplyScalar(lane * 0.5);
    const at = from.clone().lerp(to, 0.5).add(aside);
    this.arrows.stamp('disc', { at, size: size * 1.16, colour: COLOURS.chosen, stretch: 1.25 });
    this.arrows.stamp('disc', { at, size, colour: face, stretch: 1.25 });
    this.arrows.stamp('arrow', {
      at,
      size: size * 0.72,
      colour: ink,
      turn: Math.atan2(-heading.z, heading.x),
    });
  }
}
