import type { Seat } from '../core/contract';
import { tempo } from '../host/tempo';

/** After running dry, playback waits this long, so that the next late message does not stop it again. */
const BUFFER_MS = 60;
/** A backlog longer than the first is played at double speed, and one longer than the second is skipped. */
const BACKLOG_MS = { hurried: 250, skipped: 2000 };
/** Playback makes up for a stall of up to this long. */
const CATCH_UP_MS = 100;

/** When the next tick of each watched seat is to be shown. */
export class Pacer {
  private readonly dueAt = new Map<Seat, number>();

  constructor(private readonly tickMs: number) {}

  /** More of a seat's play has come, after all of it had been shown. */
  refill(seat: Seat, now: number): void {
    if (this.dueOf(seat) < now - this.tickMs) this.dueAt.set(seat, now + BUFFER_MS);
  }

  dueOf(seat: Seat): number {
    return this.dueAt.get(seat) ?? -Infinity;
  }

  /** Notes that a tick was shown, with this many more to come. */
  showed(seat: Seat, now: number, backlogTicks: number): void {
    const backlogMs = backlogTicks * this.tickMs;
    const from = Math.min(now, Math.max(this.dueOf(seat), now - CATCH_UP_MS));
    const speed = backlogMs > BACKLOG_MS.hurried ? 2 : tempo();
    this.dueAt.set(seat, backlogMs > BACKLOG_MS.skipped ? now : from + this.tickMs / speed);
  }
}
