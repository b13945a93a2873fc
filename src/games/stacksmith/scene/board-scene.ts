import { Group } from 'three';
import { range } from '../../../engine/core/arrays';
import { prefersReducedMotion } from '../../../engine/storage/settings';
import { EMPTY, HEIGHT, masksOf, WIDTH } from '../rules/board';
import { comingHarm } from '../rules/casting';
import { SHAPE_BY_LETTER } from '../rules/content/shapes';
import type { GameEvent } from '../rules/game';
import { kitOf, landingOf } from '../rules/kit';
import { LOCK_DELAY } from '../rules/motion';
import { cellsOf, ghostOf } from '../rules/piece';
import type { Fight, Table } from '../rules/state';
import { ticksIn } from '../rules/time';
import { Effects } from './effects';
import { marksOf } from './marks';
import { Tiles } from './tiles';

export const WARNING_TICKS = ticksIn(3);
const PULSE_TICKS = 40;

export interface BoardView {
  readonly table: Table;
  readonly fight: Fight;
  readonly ending: 'won' | 'lost' | null;
}

/** The marks are faint at first, and pulse through the curse's last seconds. */
function markOpacity({ incantation, tick }: Fight): number {
  const left = incantation.landsAt - tick;
  if (incantation.isWarded) return 0.25;
  if (left > WARNING_TICKS) return 0.75;
  return prefersReducedMotion() ? 1 : 0.88 + 0.12 * Math.cos((left * 2 * Math.PI) / PULSE_TICKS);
}

/** Whether two views would be drawn alike, as they are on most ticks. */
export function looksSame(a: BoardView, b: BoardView): boolean {
  const fields = ['rows', 'piece', 'incantation', 'groundedTicks'] as const;
  const isSteady = a.ending === b.ending && markOpacity(a.fight) === markOpacity(b.fight);
  return isSteady && fields.every((field) => a.fight[field] === b.fight[field]);
}

/** Draws a fight, one world unit to a cell. */
export class BoardScene extends Group {
  private readonly tiles = new Tiles();
  private readonly effects = new Effects();

  constructor() {
    super();
    this.add(this.tiles, this.effects.particles);
  }

  perform(event: GameEvent, { run }: Table): void {
    if (prefersReducedMotion()) return;
    if (event.type === 'locked') this.effects.showLock(event, run.scars);
    if (event.type === 'cursed') this.effects.showHarm(event.harm, run.scars);
    if (event.type === 'vented') this.effects.showVent(run.scars);
  }

  /** Returns whether another frame is needed. */
  draw(view: BoardView, now: number): boolean {
    this.tiles.empty();
    this.layStack(view, now);
    for (const y of range(view.table.run.scars)) {
      for (const x of range(WIDTH)) this.tiles.lay('scar', x, y);
    }
    if (!view.ending) {
      this.layMarks(view);
      this.layPiece(view);
    }
    return this.effects.lay(this.tiles, now);
  }

  private layStack({ table: { run }, fight, ending }: BoardView, now: number): void {
    const look = { heat: ending === 'lost' ? -0.9 : -0.08 };
    const augmented = new Set(run.cards.flatMap(({ shape, augment }) => (augment ? [shape] : [])));
    fight.rows.forEach((row, index) => {
      const y = index + run.scars + this.effects.offsetOf(index, now);
      for (const x of range(WIDTH)) {
        if (row[x] === EMPTY) continue;
        const shape = SHAPE_BY_LETTER.get(row.charAt(x));
        this.tiles.lay(shape ?? 'junk', x, y, look);
        if (shape && augmented.has(shape)) this.tiles.lay('augment', x, y, look);
      }
    });
  }

  private layMarks({ table: { run }, fight }: BoardView): void {
    const opacity = markOpacity(fight);
    for (const { tile, x, y, height } of marksOf(comingHarm(fight), fight.rows.length, HEIGHT - run.scars)) {
      this.tiles.lay(tile, x, y + run.scars, { opacity, height });
    }
  }

  private layPiece({ table: { run, setup }, fight }: BoardView): void {
    const { piece, owner } = fight;
    const isRelay = setup.players > 1;
    const seat = owner === 0 ? 0 : 1;
    for (const [x, y] of ghostOf(masksOf(fight.rows), piece, landingOf(kitOf(run), piece.shape))) {
      this.tiles.lay(isRelay ? `ghost${seat}` : `ghost-${piece.shape}`, x, y + run.scars);
    }
    // The piece glows hotter as its lock delay runs out.
    const heat = 0.06 + (0.4 * fight.groundedTicks) / LOCK_DELAY;
    for (const [x, y] of cellsOf(piece)) {
      this.tiles.lay(piece.shape, x, y + run.scars, { heat });
      if (isRelay) this.tiles.lay(`owner${seat}`, x, y + run.scars);
    }
  }
}
