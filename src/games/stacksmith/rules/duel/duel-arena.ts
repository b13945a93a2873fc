import { itemAt } from '../../../../engine/core/arrays';
import type { Seat } from '../../../../engine/core/contract';
import { Rng } from '../../../../engine/core/rng';
import type { CurseId } from '../content/curses';
import type { Lock } from '../content/effect';
import { editionOf } from '../editions';
import { delayCurse, inflict, liftSpentHexes } from '../fight/curse-effects';
import type { Blow } from '../game';
import { Arena } from '../well/arena';
import { ticksIn } from '../well/time';
import type { Board, Bolt, DuelState, Round, Side } from './state';
import { duelGravityOf, FLIGHT_TICKS, rowCostAt } from './tuning';

/** The tick at which a board must stop: where it would outrun the other's curses, or has outlasted it. */
export function limitOf({ boards }: Round, seat: Seat): number {
  const other = itemAt(boards, 1 - seat);
  return other.tick + (other.isOut ? 1 : FLIGHT_TICKS - 1);
}

/** One board of a versus round. It affects the other only by sending curses. */
export class DuelArena extends Arena<Board> {
  private readonly side: Side;
  private readonly limit: number;
  private readonly fired: Bolt[] = [];

  constructor(
    private readonly before: DuelState,
    private readonly round: Round,
    private readonly seat: Seat,
  ) {
    const side = itemAt(before.table.sides, seat);
    super({
      edition: editionOf(before.table),
      well: itemAt(round.boards, seat),
      loadout: side.loadout,
      handling: itemAt(before.table.handling, seat),
      stats: side.stats,
      streams: itemAt(before.streams.boards, seat),
    });
    this.side = side;
    this.limit = limitOf(round, seat);
    this.resetGravity();
  }

  get isInPlay(): boolean {
    return this.outcome === null && this.well.tick < this.limit;
  }

  resetGravity(): void {
    this.gravity = duelGravityOf(this.edition, this.well);
  }

  tickCurses(): void {
    const { well: board } = this;
    liftSpentHexes(this);
    if (board.tick % ticksIn(this.edition.tuning.duelFurySeconds) === 0) this.resetGravity();
    while (board.bolts[0] && board.bolts[0].arrivesAt <= board.tick) this.receive(board.bolts[0]);

    const next = board.incantations[0];
    if (!next || board.tick < next.landsAt) return;
    board.incantations = board.incantations.slice(1);
    this.stats.curses++;
    inflict(this, next);
    this.resetGravity();
  }

  /** Damage fills the crucible. Each row that it makes cancels one that is coming, or else is sent. */
  strike({ damage, delay }: Blow, lock: Lock): void {
    const { well: board } = this;
    const cost = rowCostAt(this.edition, board.tick);
    board.crucible += damage;
    const made = damage > 0 ? Math.floor(board.crucible / cost) : 0;
    board.crucible -= made * cost;
    const rows = this.parry(made);
    if (delay !== 0) {
      const longest = ticksIn(this.edition.tuning.warningSeconds.longest);
      board.incantations = board.incantations.map((coming) => delayCurse(coming, delay, board.tick, longest));
    }

    const sigils = this.side.sigils.filter((id) => this.edition.sigils[id].isSent(lock));
    if (rows === 0 && sigils.length === 0) return;
    const rng = this.curseChance.next();
    board.sent += rows;
    for (let left = rows; left > 0; left -= this.edition.tuning.mostRowsAtOnce) {
      this.fire('rubble', Math.min(left, this.edition.tuning.mostRowsAtOnce), rng);
    }
    for (const id of sigils) this.fire(id, this.edition.sigils[id].power, rng);
  }

  passPiece(): void {
    this.well.spawnedAt = this.well.tick;
  }

  /** The match after this move, and its round. */
  finish(): { state: DuelState; round: Round } {
    const { before, seat, well, fired } = this;
    const streams = { ...before.streams, boards: before.streams.boards.with(seat, this.keepDraws()) };
    const other = itemAt(this.round.boards, 1 - seat);
    const target = fired.length > 0 ? { ...other, bolts: [...other.bolts, ...fired] } : other;
    well.isOut = this.outcome === 'lost';
    const round = { ...this.round, boards: seat === 0 ? [well, target] : [target, well] };
    const sides = before.table.sides.with(seat, { ...this.side, stats: this.stats });
    return { state: { table: { ...before.table, sides, phase: round }, streams }, round };
  }

  private fire(curse: CurseId, power: number, rng: Rng): void {
    this.fired.push({ curse, power, lot: rng.seed(), arrivesAt: this.well.tick + FLIGHT_TICKS });
    this.events.push({ type: 'sent', curse, power });
  }

  private receive({ curse, power, lot }: Bolt): void {
    const { well: board } = this;
    const columns = this.edition.curses[curse].aim?.(power, Rng.from(lot, 'aim'), board.rows) ?? [];
    const behind = (board.incantations.at(-1)?.landsAt ?? 0) + this.edition.tuning.spacingTicks;
    const landsAt = Math.max(board.tick + ticksIn(this.edition.tuning.warningSeconds.usual), behind);
    board.bolts = board.bolts.slice(1);
    board.incantations = [
      ...board.incantations,
      { curse, power, columns, startedAt: board.tick, landsAt, isWarded: false },
    ];
    this.events.push({ type: 'incanted' });
  }

  /** Spends rows on the Rubble that is being counted down, soonest first. Returns those left over. */
  private parry(rows: number): number {
    if (rows === 0) return 0;
    let left = rows;
    this.well.incantations = this.well.incantations.flatMap((coming) => {
      const cancelled = coming.curse === 'rubble' ? Math.min(left, coming.power) : 0;
      const power = coming.power - cancelled;
      left -= cancelled;
      if (cancelled === 0) return [coming];
      return power > 0 ? [{ ...coming, power, columns: coming.columns.slice(0, power) }] : [];
    });
    if (left < rows) this.events.push({ type: 'parried', curse: 'rubble', power: rows - left });
    return left;
  }
}
