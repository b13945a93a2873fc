/** A message that has not come this long after a later one is taken to be lost. */
const PATIENCE_MS = 250;

/** Hands on one sender's numbered messages in their order, though they arrive in another. */
export class InOrder<Message> {
  private readonly early = new Map<number, Message>();
  private expected: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly deliver: (message: Message) => void) {}

  receive(sequence: number, message: Message): void {
    this.expected ??= sequence;
    if (sequence < this.expected) return this.deliver(message);
    this.early.set(sequence, message);
    this.deliverFrom(this.expected);
  }

  private deliverFrom(first: number): void {
    let next = first;
    for (let message = this.early.get(next); message !== undefined; message = this.early.get(next)) {
      this.early.delete(next++);
      clearTimeout(this.timer);
      this.timer = undefined;
      this.deliver(message);
    }
    this.expected = next;
    if (this.early.size === 0) return;
    this.timer ??= setTimeout(() => this.deliverFrom(Math.min(...this.early.keys())), PATIENCE_MS).unref();
  }
}
