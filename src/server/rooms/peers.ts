import type { Server } from 'socket.io';
import { Emitter } from '../../engine/core/emitter';
import type { Said } from '../../engine/net/protocol';
import { newId } from '../secrets';
import { InOrder } from './in-order';
import type { Commit, Relay } from './ledger';
import type { RefereeNews } from './live/referee';
import type { Attendance } from './presence';

const EVENT = 'news';
/** A longer message than 8 kB would have to pass through a table. */
const MESSAGE_CHARACTERS = 6000;

export interface Report extends Attendance {
  readonly code: string;
  readonly version: number;
}

export type News =
  | Relay
  | RefereeNews
  | ({ readonly type: 'commit' } & Commit)
  | ({ readonly type: 'attendance' } & Report)
  | ({ readonly type: 'said'; readonly code: string } & Said);

interface Envelope {
  readonly from: string;
  readonly sequence: number;
  readonly news: readonly News[];
}

export type HeardNews = News & Omit<Envelope, 'news'>;

/** The other servers on this database. News may be late or lost, and nothing that is stored depends on it. */
export class Peers {
  readonly id = newId();
  readonly heard = new Emitter<HeardNews>();
  private sequence = 0;
  private readonly outbox: News[] = [];
  private readonly inboxes = new Map<string, InOrder<Envelope>>();

  /** Without `io` this server is alone, and tells nobody. */
  constructor(private readonly io: Server | null) {
    io?.on(EVENT, (envelope: Envelope) => {
      const inbox = this.inboxes.get(envelope.from) ?? new InOrder<Envelope>((next) => this.open(next));
      this.inboxes.set(envelope.from, inbox);
      inbox.receive(envelope.sequence, envelope);
    });
  }

  /** What is told in one turn of the event loop travels together. */
  tell(news: News): void {
    if (!this.io) return;
    if (this.outbox.push(news) === 1) setImmediate(() => this.flush());
  }

  flush(): void {
    let message: News[] = [];
    let characters = 0;
    for (const news of this.outbox.splice(0)) {
      const { length } = JSON.stringify(news);
      if (message.length > 0 && characters + length > MESSAGE_CHARACTERS) {
        this.send(message);
        message = [];
        characters = 0;
      }
      message.push(news);
      characters += length;
    }
    if (message.length > 0) this.send(message);
  }

  private open({ from, sequence, news }: Envelope): void {
    for (const item of news) this.heard.emit({ ...item, from, sequence });
  }

  private send(news: readonly News[]): void {
    this.io?.serverSideEmit(EVENT, { from: this.id, sequence: ++this.sequence, news } satisfies Envelope);
  }
}
