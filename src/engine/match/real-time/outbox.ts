import { itemAt } from '../../core/arrays';
import type { Game, Seat } from '../../core/contract';
import { canonicalJson } from '../../core/hash';
import type { MoveEntry } from '../../core/log';
import type { RealTimeRules } from '../../core/real-time';

const SECOND_MS = 1000;

export interface Batching {
  readonly everyMs: number;
  readonly mostASecond: number;
}

/** Fifteen runs a second leave room for those that a milestone sends early. */
export const OVER_A_NETWORK: Batching = { everyMs: 66, mostASecond: 20 };

/** A run that this screen has played and its host has not confirmed. */
export interface Batch<G extends Game> {
  readonly seat: Seat;
  /** The tick at which it starts. */
  readonly at: number;
  move: G['move'];
  milestones: number;
  isSent: boolean;
}

/** Gathers a screen's input into runs, and sends them no more often than it may. */
export class Outbox<G extends Game> {
  /** Oldest first. */
  batches: Batch<G>[] = [];
  private sentAt: number[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly rules: RealTimeRules<G>,
    private readonly batching: Batching,
    private readonly send: (batch: Batch<G>) => void,
  ) {}

  add(seat: Seat, at: number, move: G['move'], milestones: number): void {
    const open = this.batches.findLast((batch) => batch.seat === seat && !batch.isSent);
    const joined = open ? (this.rules.join?.(open.move, move) ?? null) : null;
    if (open && joined !== null) {
      open.move = joined;
      open.milestones += milestones;
    } else {
      this.batches.push({ seat, at, move, milestones, isSent: false });
    }
    this.timer ??= setTimeout(() => this.hurry(), this.batching.everyMs);
  }

  /** Sends whatever is waiting as soon as the limit allows. */
  hurry(): void {
    const now = performance.now();
    this.sentAt = this.sentAt.filter((time) => time > now - SECOND_MS);
    if (this.sentAt.length < this.batching.mostASecond) return this.flush();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.hurry(), itemAt(this.sentAt, 0) + SECOND_MS - now);
  }

  /** Sends whatever is waiting at once, as a pause or another kind of move needs. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const batch of this.batches.filter(({ isSent }) => !isSent)) {
      batch.isSent = true;
      this.sentAt.push(performance.now());
      this.send(batch);
    }
  }

  /** Removes a seat's oldest run if it is what the host has confirmed. Otherwise all its runs are invalid. */
  confirm({ seat, move }: MoveEntry<G['move']>): Batch<G> | null {
    const batch = this.batches.find((other) => other.seat === seat);
    if (!batch?.isSent || canonicalJson(batch.move) !== canonicalJson(move)) {
      this.discard(seat);
      return null;
    }
    this.batches = this.batches.filter((other) => other !== batch);
    return batch;
  }

  /** Forgets a seat's runs, or everyone's. */
  discard(seat?: Seat): void {
    this.batches = this.batches.filter((batch) => seat !== undefined && batch.seat !== seat);
  }
}
