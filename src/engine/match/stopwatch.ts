/** Counts whole milliseconds, and can be paused. */
export class Stopwatch {
  private startedAt: number | null = Date.now();

  constructor(private banked = 0) {}

  get running(): boolean {
    return this.startedAt !== null;
  }

  // The wall clock, unlike performance.now, keeps counting while a phone sleeps.
  get elapsed(): number {
    return this.banked + (this.startedAt === null ? 0 : Math.max(0, Date.now() - this.startedAt));
  }

  setRunning(running: boolean): void {
    this.banked = this.elapsed;
    this.startedAt = running ? Date.now() : null;
  }

  reset(): void {
    this.banked = 0;
    if (this.running) this.startedAt = Date.now();
  }
}
