import type { Server } from 'socket.io';
import { Emitter } from '../../../engine/core/emitter';
import { newId } from '../../secrets';
import { InOrder } from './in-order';
import type { PeerMessage, ReceivedMessage } from './messages';

const EVENT = 'news';
/** Postgres notifications hold 8 kB. A longer one would have to pass through a table. */
const BATCH_CHARACTERS = 6000;

interface Batch {
  readonly from: string;
  readonly sequence: number;
  readonly messages: readonly PeerMessage[];
}

/** The other servers on this database. Messages may be late or lost, and nothing that is stored depends on them. */
export class Peers {
  readonly id = newId();
  readonly received = new Emitter<ReceivedMessage>();
  private sequence = 0;
  private readonly outbox: PeerMessage[] = [];
  private readonly inboxes = new Map<string, InOrder<Batch>>();

  /** Without `io` this is the only server, and nothing is sent. */
  constructor(private readonly io: Server | null) {
    io?.on(EVENT, (batch: Batch) => {
      const inbox = this.inboxes.get(batch.from) ?? new InOrder<Batch>((next) => this.deliver(next));
      this.inboxes.set(batch.from, inbox);
      inbox.receive(batch.sequence, batch);
    });
  }

  /** What is sent in one turn of the event loop travels as one batch. */
  send(message: PeerMessage): void {
    if (!this.io) return;
    if (this.outbox.push(message) === 1) setImmediate(() => this.flush());
  }

  flush(): void {
    let batch: PeerMessage[] = [];
    let characters = 0;
    for (const message of this.outbox.splice(0)) {
      const { length } = JSON.stringify(message);
      if (batch.length > 0 && characters + length > BATCH_CHARACTERS) {
        this.emit(batch);
        batch = [];
        characters = 0;
      }
      batch.push(message);
      characters += length;
    }
    if (batch.length > 0) this.emit(batch);
  }

  private deliver({ from, sequence, messages }: Batch): void {
    for (const message of messages) this.received.emit({ ...message, from, sequence });
  }

  private emit(messages: readonly PeerMessage[]): void {
    this.io?.serverSideEmit(EVENT, { from: this.id, sequence: ++this.sequence, messages } satisfies Batch);
  }
}
