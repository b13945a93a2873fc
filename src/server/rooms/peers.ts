import type { Server } from 'socket.io';
import { Emitter } from '../../engine/core/emitter';
import type { Said } from '../../engine/net/protocol';
import { newId } from '../secrets';
import type { Commit } from './ledger';
import type { Attendance } from './presence';

const EVENT = 'news';
/** A commit takes about 1.3 kB, and a longer message than 8 kB would have to pass through a table. */
const COMMITS_PER_MESSAGE = 4;

export interface Report extends Attendance {
  readonly code: string;
  readonly version: number;
}

export type News =
  | ({ readonly type: 'commit' } & Commit)
  | ({ readonly type: 'attendance' } & Report)
  | ({ readonly type: 'said'; readonly code: string } & Said);

interface Envelope {
  readonly from: string;
  readonly sequence: number;
  readonly news: readonly News[];
}

export type HeardNews = News & Omit<Envelope, 'news'>;

/** The other servers on this database. News may be late, out of order or lost, and only ever saves time. */
export class Peers {
  readonly id = newId();
  readonly heard = new Emitter<HeardNews>();
  private sequence = 0;
  private outbox: News[] = [];

  /** Without `io` this server is alone, and tells nobody. */
  constructor(private readonly io: Server | null) {
    io?.on(EVENT, ({ from, sequence, news }: Envelope) => {
      for (const item of news) this.heard.emit({ ...item, from, sequence });
    });
  }

  /** What is told in one turn of the event loop travels together. */
  tell(news: News): void {
    if (!this.io) return;
    if (this.outbox.push(news) === 1) setImmediate(() => this.flush());
  }

  flush(): void {
    const commits = this.outbox.filter(({ type }) => type === 'commit');
    const others = this.outbox.filter(({ type }) => type !== 'commit');
    this.outbox = [];
    while (commits.length > 0) this.send(commits.splice(0, COMMITS_PER_MESSAGE));
    if (others.length > 0) this.send(others);
  }

  private send(news: readonly News[]): void {
    this.io?.serverSideEmit(EVENT, { from: this.id, sequence: ++this.sequence, news } satisfies Envelope);
  }
}
