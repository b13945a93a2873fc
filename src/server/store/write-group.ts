import { setImmediate as yieldToSockets } from 'node:timers/promises';

const MAX_GROUP = 128;
/** A commit costs far more than a row. So after a shared one, the next waits for this long or this many rows. */
const GATHER = { ms: 20, rows: 12 };

interface Waiting<Write> {
  readonly write: Write;
  readonly resolve: (isWritten: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Gathers the writes that arrive while one commit is under way, so that they share the next. */
export class WriteGroup<Write> {
  private readonly waiting: Waiting<Write>[] = [];
  private isDraining = false;
  private nextAt = 0;
  private stopGathering: (() => void) | null = null;

  /** `commit` answers for each write whether it went through. */
  constructor(private readonly commit: (writes: readonly Write[]) => Promise<readonly boolean[]>) {}

  add(write: Write): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ write, resolve, reject });
      if (this.waiting.length === GATHER.rows) this.stopGathering?.();
      if (!this.isDraining) void this.drain();
    });
  }

  private async gather(): Promise<void> {
    const wait = this.nextAt - performance.now();
    if (wait > 0 && this.waiting.length < GATHER.rows) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.stopGathering = resolve;
        timer = setTimeout(resolve, wait);
      });
      clearTimeout(timer);
    }
    // Yielding lets messages that are waiting on sockets join the group.
    await yieldToSockets();
  }

  private async drain(): Promise<void> {
    this.isDraining = true;
    while (this.waiting.length > 0) {
      await this.gather();
      const group = this.waiting.splice(0, MAX_GROUP);
      this.nextAt = group.length > 1 ? performance.now() + GATHER.ms : 0;
      try {
        const outcomes = await this.commit(group.map(({ write }) => write));
        for (const [index, { resolve }] of group.entries()) resolve(outcomes[index] === true);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.isDraining = false;
  }
}
