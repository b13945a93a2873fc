import type { RoomStore } from '../../store/room-store';

/** How long the clock runs on after its last heartbeat, which is the most that an outage costs a player. */
const SLACK_MS = 2500;

/**
 * The time that players are charged. It stands still while no server can reach the database, so a
 * restart or an outage flags nobody. It is the same on every server, and ignores jumps of the system clock.
 */
export class PlayClock {
  /** The last heartbeat, by `performance.now()`, and this clock's time then. */
  private pulsedAt = -Infinity;
  private timeAtPulse = -Infinity;
  private hasStoodStill = false;
  private pulsing: Promise<void> | null = null;

  constructor(private readonly store: RoomStore) {}

  get isRunning(): boolean {
    return performance.now() < this.pulsedAt + SLACK_MS;
  }

  now(): number {
    return Math.floor(this.timeAt(performance.now()));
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

  private timeAt(moment: number): number {
    return this.timeAtPulse + Math.min(moment - this.pulsedAt, SLACK_MS);
  }

  private async write(): Promise<void> {
    const { isRunning } = this;
    const isFirst = this.pulsedAt === -Infinity;
    const moment = performance.now();
    const ownTime = isFirst ? Number.MIN_SAFE_INTEGER : this.timeAt(moment);
    // A stopped clock must catch up with the other servers', and only the system clock can say by how much.
    this.timeAtPulse = await this.store.pulse(ownTime, isRunning ? 0 : SLACK_MS);
    this.pulsedAt = moment;
    this.hasStoodStill ||= !isRunning && !isFirst;
  }
}
