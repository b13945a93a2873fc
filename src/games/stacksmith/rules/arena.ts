import { Rng } from '../../../engine/core/rng';
import { draw } from './bag';
import { fits, HEIGHT, masksOf } from './board';
import type { ShapeId } from './content/shapes';
import type { GameEvent } from './game';
import { kitOf } from './kit';
import type { Kit } from './kit';
import { formOf, spawned } from './piece';
import { gravityOf } from './pressure';
import type { Fight, Piece, State, Table } from './state';
import type { Stats } from './stats';

/**
 * A fight while one move is being played: working copies that the tick loop may change.
 * Their arrays and objects are shared with the old state, so those are replaced and never written to.
 */
export class Arena {
  readonly table: Table;
  readonly fight: Fight;
  readonly stats: Stats;
  readonly kit: Kit;
  /** The height at which the stack tops out. */
  readonly rim: number;
  readonly bagRng: Rng;
  readonly curseRng: Rng;
  readonly events: GameEvent[] = [];
  masks: readonly number[];
  gravity: number;
  outcome: 'won' | 'lost' | null = null;
  private testedPiece: Piece | null = null;
  private wasGrounded = false;

  constructor(
    private readonly before: State,
    fight: Fight,
  ) {
    this.table = before.table;
    this.fight = { ...fight };
    this.stats = { ...before.table.stats };
    this.kit = kitOf(before.table.run);
    this.rim = HEIGHT - before.table.run.scars;
    this.bagRng = new Rng(before.streams.bag);
    this.curseRng = new Rng(before.streams.curses);
    this.masks = masksOf(fight.rows);
    this.gravity = gravityOf(this.table, fight);
  }

  /** Asked on every tick, so the answer is kept until the piece or the stack changes. */
  isGrounded(): boolean {
    const { piece } = this.fight;
    if (piece !== this.testedPiece) {
      this.testedPiece = piece;
      this.wasGrounded = !fits(this.masks, formOf(piece), piece.x, piece.y - 1);
    }
    return this.wasGrounded;
  }

  setRows(rows: string[]): void {
    this.testedPiece = null;
    this.fight.rows = rows;
    this.masks = masksOf(rows);
  }

  /** Draws from the bag until the queue is as long as the previews, plus `spare`. */
  fillQueue(spare: number): void {
    const { fight } = this;
    while (fight.queue.length < this.kit.traits.previews + spare) {
      const { shape, bag } = draw(this.table.run.cards, fight.bag, this.bagRng);
      fight.queue = [...fight.queue, shape];
      fight.bag = bag;
    }
  }

  spawnNext(): void {
    this.fillQueue(1);
    const [shape, ...queue] = this.fight.queue;
    this.fight.queue = queue;
    if (shape) this.spawn(shape);
  }

  spawn(shape: ShapeId): void {
    const { fight } = this;
    fight.piece = spawned(this.masks, shape, this.rim);
    fight.lowest = fight.piece.y;
    fight.fall = 0;
    fight.groundedTicks = 0;
    fight.resets = 0;
    fight.hasTurned = false;
  }

  /** Loses the fight if the stack stands above the rim, unless it can be vented. */
  checkRim(): void {
    const { fight, rim } = this;
    const { ventRows } = this.kit.traits;
    if (fight.rows.length > rim && ventRows > 0 && !fight.hasVented) {
      fight.hasVented = true;
      this.setRows(fight.rows.slice(ventRows));
      this.events.push({ type: 'vented' });
    }
    if (fight.rows.length > rim) this.outcome = 'lost';
  }

  releaseKeys(): void {
    const { fight } = this;
    fight.heading = 0;
    fight.fallback = 0;
    fight.charge = 0;
    fight.isSoftDropping = false;
  }

  toState(): State {
    return {
      table: { ...this.table, phase: this.fight, stats: this.stats },
      streams: { ...this.before.streams, bag: this.bagRng.stream, curses: this.curseRng.stream },
    };
  }
}
