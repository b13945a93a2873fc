import { range } from 'es-toolkit';
import { Group } from 'three';
import { prefersReducedMotion } from '../../../engine/storage/settings';
import type { Harm } from '../rules/content/curses';
import { SHAPE_BY_LETTER } from '../rules/content/shapes';
import type { Edition } from '../rules/editions/edition';
import { activeEffectsOf, restingCells } from '../rules/fight/active-effects';
import { comingHarm, withoutGifts } from '../rules/fight/curse-effects';
import type { GameEvent } from '../rules/game';
import { EMPTY, HEIGHT, masksOf, MINION, WALL, WIDTH } from '../rules/well/board';
import { LOCK_DELAY } from '../rules/well/motion';
import { cellsOf, dropped } from '../rules/well/piece';
import { ticksIn } from '../rules/well/time';
import { Effects } from './effects';
import { marksOf, zoneMarks, type Mark } from './marks';
import type { WellView } from './performer';
import { Tiles } from './tiles';

export const WARNING_TICKS = ticksIn(3);
const PULSE_TICKS = 40;

/** The marks are faint at first, and pulse through the curse's last seconds. */
function markOpacity({ incantation, well }: WellView): number {
  if (!incantation) return 0;
  const left = incantation.landsAt - well.tick;
  if (incantation.isWarded) return 0.25;
  if (left > WARNING_TICKS) return 0.75;
  return prefersReducedMotion() ? 1 : 0.88 + 0.12 * Math.cos((left * 2 * Math.PI) / PULSE_TICKS);
}

/** Whether two views would be drawn alike, as they are on most ticks. */
export function looksSame(a: WellView, b: WellView): boolean {
  const fields = ['rows', 'piece', 'groundedTicks'] as const;
  const isSteady =
    a.ending === b.ending && a.owner === b.owner && a.incantation === b.incantation && a.focus === b.focus;
  return (
    isSteady && markOpacity(a) === markOpacity(b) && fields.every((field) => a.well[field] === b.well[field])
  );
}

/** Draws a well, one world unit to a cell. */
export class BoardScene extends Group {
  private readonly tiles = new Tiles();
  private readonly effects = new Effects();

  constructor(private readonly edition: Edition) {
    super();
    this.add(this.tiles, this.effects.particles);
  }

  perform(event: GameEvent, { loadout }: WellView): void {
    if (prefersReducedMotion()) return;
    if (event.type === 'locked') this.effects.showLock(event, loadout.scars);
    if (event.type === 'locked' || event.type === 'struck')
      this.effects.showSweep(event.swept, loadout.scars);
    if (event.type === 'cursed' || event.type === 'hazard') this.effects.showHarm(event.harm, loadout.scars);
    if (event.type === 'vented') this.effects.showVent(loadout.scars);
  }

  /** Returns whether another frame is needed. */
  draw(view: WellView, now: number): boolean {
    this.tiles.empty();
    const zone = !view.ending && view.rule?.zone?.({ rows: view.well.rows, focus: view.focus ?? [] });
    const marks = zone ? zoneMarks(zone, HEIGHT - view.loadout.scars) : [];
    // A column is tinted behind its blocks, and a row is outlined over them.
    this.layAll(
      marks.filter(({ height }) => height),
      view,
      1,
    );
    this.layWalls(view);
    this.layStack(view, now);
    this.layAll(
      marks.filter(({ height }) => !height),
      view,
      1,
    );
    for (const y of range(view.loadout.scars)) {
      for (const x of range(WIDTH)) this.tiles.lay('scar', x, y);
    }
    if (!view.ending) {
      this.layMarks(view);
      this.layPiece(view);
    }
    return this.effects.lay(this.tiles, now);
  }

  private layStack({ loadout, well, ending }: WellView, now: number): void {
    const look = { heat: ending === 'lost' ? -0.9 : -0.08 };
    const augmented = new Set(loadout.cards.flatMap(({ shape, augment }) => (augment ? [shape] : [])));
    well.rows.forEach((row, index) => {
      const y = index + loadout.scars + this.effects.offsetOf(index, now);
      for (const x of range(WIDTH)) {
        if (row[x] === EMPTY || row[x] === WALL) continue;
        const shape = SHAPE_BY_LETTER.get(row.charAt(x));
        this.tiles.lay(shape ?? (row[x] === MINION ? 'minion' : 'junk'), x, y, look);
        if (shape && augmented.has(shape)) this.tiles.lay('augment', x, y, look);
      }
    });
  }

  private layWalls({ loadout }: WellView): void {
    for (const inset of range(activeEffectsOf(this.edition, loadout).traits.walls)) {
      for (const y of range(HEIGHT)) for (const x of [inset, WIDTH - 1 - inset]) this.tiles.lay('wall', x, y);
    }
  }

  private layAll(marks: readonly Mark[], { loadout }: WellView, opacity: number): void {
    for (const { tile, x, y, height } of marks)
      this.tiles.lay(tile, x, y + loadout.scars, { opacity, height });
  }

  private layMarks(view: WellView): void {
    const { loadout, incantation, hazard } = view;
    const { rows } = view.well;
    const marked = (harm: Harm): Mark[] => marksOf(harm, rows.length, HEIGHT - loadout.scars);
    if (incantation)
      this.layAll(marked(comingHarm(this.edition, { incantation, rows })), view, markOpacity(view));
    if (hazard) this.layAll(marked(withoutGifts(hazard(rows), rows)), view, 1);
  }

  private layPiece({ loadout, well, owner }: WellView): void {
    const { piece } = well;
    const isRelay = owner !== null;
    const seat = owner === 0 ? 0 : 1;
    const masks = masksOf(well.rows);
    for (const [x, y] of restingCells(activeEffectsOf(this.edition, loadout), masks, dropped(masks, piece))) {
      this.tiles.lay(isRelay ? `ghost${seat}` : `ghost-${piece.shape}`, x, y + loadout.scars);
    }
    // The piece glows hotter as its lock delay runs out.
    const heat = 0.06 + (0.4 * well.groundedTicks) / LOCK_DELAY;
    for (const [x, y] of cellsOf(piece)) {
      this.tiles.lay(piece.shape, x, y + loadout.scars, { heat });
      if (isRelay) this.tiles.lay(`owner${seat}`, x, y + loadout.scars);
    }
  }
}
