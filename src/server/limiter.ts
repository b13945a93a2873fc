import { identity } from 'es-toolkit';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { deny } from '../engine/net/rooms/protocol';
import type { Denial, Ticket } from '../engine/net/rooms/protocol';
import { readCode } from '../engine/net/rooms/room-code';
import type { Limits } from './limits';
import { networkOf } from './network-of';
import type { Room } from './rooms/room';
import type { Rooms } from './rooms/rooms';

const MINUTE_SECONDS = 60;

const NO_SUCH_ROOM = deny('not-found', 'There is no room with that code. It may have expired.');

class Allowance {
  private readonly counter: RateLimiterMemory;
  private readonly denial: Denial;

  constructor(
    points: number,
    what: string,
    private readonly keyOf: (sender: string) => string,
  ) {
    this.counter = new RateLimiterMemory({ points, duration: MINUTE_SECONDS });
    this.denial = deny('too-fast', `Too many ${what}. Wait a minute and try again.`);
  }

  spend(sender: string): Promise<Denial | null> {
    return this.counter.consume(this.keyOf(sender)).then(
      () => null,
      () => this.denial,
    );
  }

  async refund(sender: string): Promise<void> {
    await this.counter.reward(this.keyOf(sender));
  }
}

/** Holds each network address and each profile to its limits, over HTTP and sockets alike. */
export class Limiter {
  readonly seats: Allowance;
  readonly requests: Allowance;
  readonly profiles: Allowance;
  readonly profileRequests: Allowance;
  readonly entries: Allowance;
  private readonly misses: Allowance;
  private readonly sockets = new Map<string, number>();

  constructor(
    private readonly rooms: Rooms,
    private readonly limits: Limits,
  ) {
    this.seats = new Allowance(limits.seats, 'new rooms', networkOf);
    this.misses = new Allowance(limits.misses, 'wrong codes', networkOf);
    this.profiles = new Allowance(limits.profiles, 'new profiles', networkOf);
    this.requests = new Allowance(limits.requests, 'requests', networkOf);
    this.profileRequests = new Allowance(limits.profileRequests, 'requests', identity);
    this.entries = new Allowance(limits.entries, 'ranked games', identity);
  }

  /** Looks a room up by a typed code. Past the limit, a right guess is answered just like a wrong one. */
  async find(address: string, typedCode: string): Promise<Room | Denial> {
    const room = await this.open(typedCode);
    const denial = await this.misses.spend(address);
    if (room) await this.misses.refund(address);
    return denial ?? room ?? NO_SUCH_ROOM;
  }

  /** The room in which a ticket holds a seat. Null says nothing about the code, so this counts as no guess. */
  async roomOf({ code, token }: Ticket): Promise<Room | null> {
    const room = await this.open(code);
    return room?.holderOf(token) ? room : null;
  }

  /** Returns the function to call when the socket closes, or null if the address has too many. */
  admitSocket(address: string): (() => void) | null {
    const network = networkOf(address);
    const open = this.sockets.get(network) ?? 0;
    if (open >= this.limits.sockets) return null;
    this.sockets.set(network, open + 1);
    return () => {
      const left = (this.sockets.get(network) ?? 1) - 1;
      if (left > 0) this.sockets.set(network, left);
      else this.sockets.delete(network);
    };
  }

  private async open(typedCode: string): Promise<Room | null> {
    const code = readCode(typedCode);
    return code === null ? null : this.rooms.open(code);
  }
}
