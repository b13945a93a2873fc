import type { Game, RealTime, Seat } from '../../../engine/core/contract';

/** Time that a seat has had and not played. It covers runs that a slow link delivers in a burst. */
const CREDIT_MS = { first: 2500, most: 4000 };
/** No two clocks agree exactly. */
const FASTEST = 1.02;
/** A device may run this slowly for ever, and may fall this much further behind. */
const SLOWEST = 0.8;
const MOST_DEBT_MS = 4000;
/** Not counted as lag: the countdown after a pause, and the round trip as a turn changes hands. */
const ALLOWANCE_MS = { afterPause: 4000, newTurn: 1000 };

interface Account {
  isRunning: boolean;
  /** A seat that is ahead of another is only waiting for it. */
  isAhead: boolean;
  credit: number;
  debt: number;
  allowance: number;
}

export type ClockFault = 'fast' | 'held back';

/** Compares the ticks that each seat plays with the time that it has had to play them in. */
export class TickRateCheck<G extends Game = Game> {
  private readonly accounts = new Map<Seat, Account>();
  private wasPaused = true;
  private settledAt = 0;

  constructor(private readonly realTime: RealTime<G>) {}

  /** What would be wrong with a seat's clock, if it played this many ticks now. */
  faultOf(seat: Seat, ticks: number, now: number): ClockFault | null {
    this.settle(now);
    const account = this.accountOf(seat);
    if (this.msOf(ticks) > account.credit) return 'fast';
    if (account.debt - this.msOf(ticks) / SLOWEST <= MOST_DEBT_MS) return null;
    account.debt = 0;
    return 'held back';
  }

  /** Call after each move, with the view that it led to. `run` is null for any other kind of move. */
  note(
    view: G['view'],
    seats: readonly Seat[],
    run: { seat: Seat; ticks: number } | null,
    now: number,
  ): void {
    this.settle(now);
    const playedMs = this.msOf(run?.ticks ?? 0);
    if (run) {
      const account = this.accountOf(run.seat);
      account.credit = Math.max(0, account.credit - playedMs);
      account.debt = Math.max(0, account.debt - playedMs / SLOWEST);
      account.allowance = 0;
    }
    const isPaused = this.realTime.isPaused?.(view) ?? false;
    const clocks = seats.map((seat) => (isPaused ? null : this.realTime.clockOf(view, seat)));
    for (const [seat, clock] of clocks.entries()) {
      const account = this.accountOf(seat);
      // A bot's whole turn comes at once, and the next player first watches it.
      const allowance = this.wasPaused ? ALLOWANCE_MS.afterPause : ALLOWANCE_MS.newTurn + playedMs;
      if (clock !== null && !account.isRunning) account.allowance = allowance;
      account.isRunning = clock !== null;
      account.isAhead = clocks.some((other) => clock !== null && other !== null && other < clock);
    }
    // The countdown is over only once someone has played.
    this.wasPaused =
      isPaused || (this.wasPaused && playedMs === 0) || clocks.every((clock) => clock === null);
  }

  private settle(now: number): void {
    const passed = now - this.settledAt;
    this.settledAt = now;
    for (const account of this.accounts.values()) {
      if (!account.isRunning) continue;
      const excused = Math.min(passed, account.allowance);
      account.allowance -= excused;
      account.credit = Math.min(CREDIT_MS.most, account.credit + passed * FASTEST);
      if (!account.isAhead) account.debt += passed - excused;
    }
  }

  private accountOf(seat: Seat): Account {
    const account = this.accounts.get(seat) ?? {
      isRunning: false,
      isAhead: false,
      credit: CREDIT_MS.first,
      debt: 0,
      allowance: 0,
    };
    this.accounts.set(seat, account);
    return account;
  }

  private msOf(ticks: number): number {
    return (ticks * 1000) / this.realTime.ticksPerSecond;
  }
}
