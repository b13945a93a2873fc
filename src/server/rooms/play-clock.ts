import type { RoomStore } from '../store/room-store';

/** How long the clock runs on after its last pulse, which is the most that an outage costs a player. */
const SLACK_MS = 2500;

/**
 * The time that players are charged. It stands still while no server can reach the database, so a
 * restart or an outage flags nobody, and it is the same on every server.
 */
export class PlayClock {
  private pulsedAt = 0;
  private downtime = 0;
  private hasStoodStill = false;
  private pulsing: Promise<void> | null = null;

  constructor(private readonly store: RoomStore) {}

  get isRunning(): boolean {
    return Date.now() < this.pulsedAt + SLACK_MS;
  }

  now(): number {
    return Math.min(Date.now(), this.pulsedAt + SLACK_MS) - this.downtime;
  }

  /** Keeps the clock running. Rejects while the database is down. */
  pulse(): Promise<void> {
    this.pulsing ??= this.write().finally(() => (this.pulsing = null));
    return this.pulsing;
  }

  /** Whether the clock has stood still since this was last asked. */
  takeStandstill(): boolean {
    const { hasStoodStill } = this;
    this.hasStoodStill = false;
    return hasStoodStill;
  }

  private async write(): Promise<void> {
    const now = Date.now();
    const downtime = await this.store.pulse(now, SLACK_MS);
    this.hasStoodStill ||= this.pulsedAt > 0 && downtime > this.downtime;
    this.downtime = downtime;
    this.pulsedAt = now;
  }
}
