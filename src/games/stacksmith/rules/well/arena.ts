import type { Stream } from '../../../../engine/core/rng';
import type { Lock } from '../content/effect';
import type { ShapeId } from '../content/shapes';
import type { Edition } from '../editions/edition';
import type { ActiveEffects } from '../fight/active-effects';
import { activeEffectsOf } from '../fight/active-effects';
import type { Blow, WellEvent } from '../game';
import type { Verdict } from '../game';
import { RandomSource } from '../random-source';
import type { Stats } from '../run/stats';
import type { Handling } from '../setup';
import { draw } from './bag';
import { fits, HEIGHT, masksOf, walled } from './board';
import { formOf, lifted, spawned } from './piece';
import type { Loadout, Piece, Well } from './well';

export interface WellStreams {
  readonly bag: Stream;
  readonly curses: Stream;
}

interface Entrant<W extends Well> {
  readonly edition: Edition;
  readonly well: W;
  readonly loadout: Loadout;
  readonly handling: Handling;
  readonly stats: Stats;
  readonly streams: WellStreams;
}

/**
 * A well while one move is being played: working copies that the tick loop may change. Their arrays and objects
 * are shared with the old state, so those are replaced and never written to. Each mode supplies the opponent.
 */
export abstract class Arena<W extends Well = Well> {
  readonly edition: Edition;
  readonly well: W;
  readonly loadout: Loadout;
  readonly handling: Handling;
  readonly stats: Stats;
  readonly kit: ActiveEffects;
  /** The height at which the stack tops out. */
  readonly rim: number;
  readonly bagChance: RandomSource;
  readonly curseChance: RandomSource;
  readonly events: WellEvent[] = [];
  masks: readonly number[];
  /** In rows a minute. */
  gravity = 0;
  outcome: 'won' | 'lost' | null = null;
  private testedPiece: Piece | null = null;
  private wasGrounded = false;

  constructor({ edition, well, loadout, handling, stats, streams }: Entrant<W>) {
    this.edition = edition;
    this.well = { ...well };
    this.loadout = loadout;
    this.handling = handling;
    this.stats = { ...stats };
    this.kit = activeEffectsOf(this.edition, loadout);
    this.rim = HEIGHT - loadout.scars;
    this.bagChance = new RandomSource(streams.bag, well.lots?.bag);
    this.curseChance = new RandomSource(streams.curses, well.lots?.curses);
    this.masks = masksOf(well.rows);
  }

  /** Whether the move that is being played may go on. */
  abstract get isInPlay(): boolean;
  abstract resetGravity(): void;
  /** One tick of the opponent's time. */
  abstract tickCurses(): void;
  abstract strike(blow: Blow, lock: Lock): void;
  /** Called after a lock, before the next piece spawns. */
  abstract passPiece(): void;
  /** The share of a lock's damage that the opponent's own rule lets through. */
  judge?(lock: Lock): Verdict | null;
  useAbility?(): void;
  undo?(): void;

  /** Asked on every tick, so the answer is kept until the piece or the stack changes. */
  isGrounded(): boolean {
    const { piece } = this.well;
    if (piece !== this.testedPiece) {
      this.testedPiece = piece;
      this.wasGrounded = !fits(this.masks, formOf(piece), piece.x, piece.y - 1);
    }
    return this.wasGrounded;
  }

  setRows(rows: string[]): void {
    this.testedPiece = null;
    const { walls } = this.kit.traits;
    this.well.rows = walls > 0 ? walled(rows, walls) : rows;
    this.masks = masksOf(this.well.rows);
  }

  /** Changes the stack under the falling piece, which rides up on whatever takes its place. */
  reshape(rows: string[]): void {
    const { well } = this;
    this.setRows(rows);
    this.checkRim();
    const piece = lifted(this.masks, well.piece);
    well.lowest += piece.y - well.piece.y;
    well.piece = piece;
  }

  /** Draws from the bag until the queue is as long as the previews, plus `spare`. */
  fillQueue(spare: number): void {
    const { well } = this;
    while (well.queue.length < this.kit.traits.previews + spare) {
      const { shape, bag } = draw(this.loadout.cards, well.bag, this.bagChance.next());
      well.queue = [...well.queue, ...Array<ShapeId>(this.kit.traits.copies).fill(shape)];
      well.bag = bag;
    }
  }

  spawnNext(): void {
    this.fillQueue(1);
    const [shape, ...queue] = this.well.queue;
    this.well.queue = queue;
    if (shape) this.spawn(shape);
  }

  spawn(shape: ShapeId): void {
    const { well } = this;
    well.piece = spawned(this.masks, shape, this.rim);
    well.lowest = well.piece.y;
    well.fall = 0;
    well.groundedTicks = 0;
    well.resets = 0;
    well.hasTurned = false;
  }

  /** Loses the fight if the stack stands above the rim, unless it can be vented. */
  checkRim(): void {
    const { well, rim } = this;
    const { ventRows } = this.kit.traits;
    if (well.rows.length > rim && ventRows > 0 && !well.hasVented) {
      well.hasVented = true;
      this.setRows(well.rows.slice(ventRows));
      this.events.push({ type: 'vented' });
    }
    if (well.rows.length > rim) this.outcome = 'lost';
  }

  releaseKeys(): void {
    const { well } = this;
    well.heading = 0;
    well.fallback = 0;
    well.charge = 0;
    well.isSoftDropping = false;
  }

  dealLots(): void {
    this.bagChance.dealLots();
    this.curseChance.dealLots();
  }

  /** Writes the lots back into the well, and returns where the streams have got to. */
  protected keepDraws(): WellStreams {
    const { bagChance: bag, curseChance: curses } = this;
    if (bag.lots && curses.lots) this.well.lots = { bag: bag.lots, curses: curses.lots };
    return { bag: bag.stream, curses: curses.stream };
  }
}
