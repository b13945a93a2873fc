import { RateLimiterMemory } from 'rate-limiter-flexible';
import { deny } from '../engine/net/protocol';
import type { Denial } from '../engine/net/protocol';
import { readCode } from '../engine/net/room-code';
import type { Room } from './rooms/room';
import type { Rooms } from './rooms/rooms';

const MINUTE_SECONDS = 60;

/** What one network address may do, on each server. */
export const ADDRESS_LIMITS = {
  /** Rooms created and seats taken in a minute. */
  seats: 30,
  /** Codes tried in a minute that name no room. */
  misses: 20,
  /** HTTP requests and entries to rooms in a minute. */
  requests: 1200,
  /** Profiles registered in a minute. */
  profiles: 10,
  /** Seeds asked for and records sent in a minute. */
  entries: 20,
  sockets: 200,
};

export type AddressLimits = Readonly<typeof ADDRESS_LIMITS>;

const NO_SUCH_ROOM = deny('not-found', 'There is no room with that code. It may have expired.');

class Allowance {
  private readonly limiter: RateLimiterMemory;

  constructor(
    points: number,
    private readonly denial: Denial,
  ) {
    this.limiter = new RateLimiterMemory({ points, duration: MINUTE_SECONDS });
  }

  spend(address: string): Promise<Denial | null> {
    return this.limiter.consume(address).then(
      () => null,
      () => this.denial,
    );
  }

  async refund(address: string): Promise<void> {
    await this.limiter.reward(address);
  }
}

/** Holds each network address to its limits, over HTTP and sockets alike. */
export class Gate {
  readonly seats: Allowance;
  readonly requests: Allowance;
  readonly profiles: Allowance;
  readonly entries: Allowance;
  private readonly misses: Allowance;
  private readonly sockets = new Map<string, number>();

  constructor(
    private readonly rooms: Rooms,
    private readonly limits: AddressLimits,
  ) {
    const tooMany = (what: string): Denial =>
      deny('too-fast', `Too many ${what}. Wait a minute and try again.`);
    this.seats = new Allowance(limits.seats, tooMany('new rooms'));
    this.misses = new Allowance(limits.misses, tooMany('wrong codes'));
    this.profiles = new Allowance(limits.profiles, tooMany('new profiles'));
    this.entries = new Allowance(limits.entries, tooMany('ranked games'));
    this.requests = new Allowance(limits.requests, tooMany('requests'));
  }

  /** Looks a room up by a typed code. Past the limit, a right guess is answered just like a wrong one. */
  async find(address: string, typedCode: string, token?: string): Promise<Room | Denial> {
    const code = readCode(typedCode);
    const room = code === null ? null : await this.rooms.open(code);
    // A neighbour's guessing must not lock a player out of their own game.
    if (room && token && room.holderOf(token)) return room;
    const denial = await this.misses.spend(address);
    if (room) await this.misses.refund(address);
    return denial ?? room ?? NO_SUCH_ROOM;
  }

  /** Returns the function to call when the socket closes, or null if the address has too many. */
  admitSocket(address: string): (() => void) | null {
    const open = this.sockets.get(address) ?? 0;
    if (open >= this.limits.sockets) return null;
    this.sockets.set(address, open + 1);
    return () => {
      const left = (this.sockets.get(address) ?? 1) - 1;
      if (left > 0) this.sockets.set(address, left);
      else this.sockets.delete(address);
    };
  }
}
