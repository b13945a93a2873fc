import { io } from 'socket.io-client';
import type { Socket } from 'socket.io-client';
import { Emitter } from '../../core/emitter';
import type { Messages } from './messages';
import { deny, PROTOCOL_VERSION } from './protocol';
import type { Denial, Pushes, Reply } from './protocol';

const ANSWER_MS = 6000;
const RETRY_MS = 1500;
const MAX_RETRY_MS = 4000;

export const OFFLINE = deny('unavailable', 'You are not connected just now.');

export interface Address {
  readonly site: string;
  readonly code: string;
  /** Left out by a spectator. */
  readonly token?: string;
}

/** A socket that keeps itself in one room, through lost connections and server restarts. */
export class ReconnectingSocket {
  /** Emits true on entering the room, and false on losing the connection. */
  readonly changes = new Emitter<boolean>();
  /** The room cannot be entered, and never will be. */
  readonly refusals = new Emitter<Denial>();
  private readonly socket: Socket;
  private hasEntered = false;
  private isClosed = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** `edition` is the newest rules version that this client has. */
  constructor(
    private readonly address: Address,
    private readonly edition: number,
  ) {
    const { origin, pathname } = new URL('socket.io', address.site);
    this.socket = io(origin, {
      path: pathname,
      transports: ['websocket'],
      forceNew: true,
      timeout: ANSWER_MS,
      reconnectionDelay: 300,
      reconnectionDelayMax: MAX_RETRY_MS,
    });
    this.socket.on('connect', () => void this.enter());
    this.socket.on('disconnect', (reason) => {
      this.setEntered(false);
      // Socket.IO reconnects by itself after every reason but this one.
      if (reason === 'io server disconnect') this.later(() => this.socket.connect());
    });
  }

  get isUp(): boolean {
    return this.hasEntered;
  }

  on<Name extends keyof Pushes>(name: Name, listener: (payload: Pushes[Name]) => void): void {
    this.socket.on<string>(name, listener);
  }

  /** Resolves to null if no answer came, in which case the message may or may not have arrived. */
  async send<Name extends keyof Messages>(name: Name, payload: Messages[Name]): Promise<Reply | null> {
    const { socket } = this;
    if (!socket.connected || (name !== 'enter' && !this.hasEntered)) return null;
    const connection = socket.id;
    try {
      return (await socket.timeout(ANSWER_MS).emitWithAck(name, payload)) as Reply;
    } catch {
      // A phone that wakes up holds a socket that looks open and is not.
      if (socket.id === connection) this.redial();
      return null;
    }
  }

  /** Sends until it is answered, so it is only for a message that is safe to repeat. */
  async insist<Name extends keyof Messages>(name: Name, payload: Messages[Name]): Promise<Reply> {
    while (!this.isClosed) {
      const reply = await this.send(name, payload);
      if (reply) return reply;
      if (!this.hasEntered && !this.isClosed) await this.nextChange();
    }
    return OFFLINE;
  }

  /** Finds out at once whether the connection has outlived a sleep. */
  check(): void {
    if (this.socket.connected) void this.send('sync', {});
    else this.redial();
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.retry);
    this.socket.disconnect();
    this.setEntered(false);
  }

  private async enter(): Promise<void> {
    const { code, token } = this.address;
    const reply = await this.send('enter', {
      protocol: PROTOCOL_VERSION,
      code,
      token,
      edition: this.edition,
    });
    if (!reply) return;
    if ('ok' in reply) this.setEntered(true);
    else if (reply.kind === 'unavailable') this.later(() => void this.enter());
    else this.refusals.emit(reply);
  }

  private redial(): void {
    if (!this.isClosed) this.socket.disconnect().connect();
  }

  private later(work: () => void): void {
    clearTimeout(this.retry);
    if (!this.isClosed) this.retry = setTimeout(work, RETRY_MS);
  }

  private setEntered(hasEntered: boolean): void {
    this.hasEntered = hasEntered;
    this.changes.emit(hasEntered);
  }

  private nextChange(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.changes.on(() => {
        stop();
        resolve();
      });
    });
  }
}
