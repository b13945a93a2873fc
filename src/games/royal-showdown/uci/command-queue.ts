/** Stands for the end of the input. It lets a limited search finish, which `quit` does not. */
export const END_OF_INPUT = '\u0004';

const COMMANDS = new Set(
  'uci debug isready setoption register ucinewgame position go stop ponderhit quit'.split(' '),
);

/** From the first command on, as the protocol says to skip unknown words. A line with none is left whole. */
export function wordsOf(line: string): string[] {
  const words = line.trim().split(/\s+/);
  const start = words.findIndex((word) => COMMANDS.has(word));
  return words.slice(Math.max(0, start));
}

/** The commands that wait their turn, and the few that may interrupt a search. */
export class CommandQueue {
  private readonly waiting: string[] = [];

  constructor(
    /** A line that has arrived and was not yet delivered, without waiting for one. */
    private readonly poll: () => string | undefined,
  ) {}

  add(line: string): void {
    this.waiting.push(line);
  }

  take(): string | undefined {
    return this.waiting.shift();
  }

  /** Whether the running search should end. Meanwhile, `isready` gets its answer. */
  interrupts(isEndless: boolean, onPing: () => void): boolean {
    for (let line = this.poll(); line !== undefined; line = this.poll()) this.add(line);
    for (const [index, line] of this.waiting.entries()) {
      const [command] = wordsOf(line);
      if (command === 'stop' || command === 'quit' || (isEndless && line === END_OF_INPUT)) return true;
      if (command === 'ponderhit' && isEndless) return true;
      // Whatever follows another `go` is meant for that search.
      if (command === 'go') return isEndless;
      if (command !== 'isready') continue;
      this.waiting.splice(index, 1);
      onPing();
      return false;
    }
    return false;
  }
}
