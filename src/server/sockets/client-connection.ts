import type { FastifyBaseLogger } from 'fastify';
import type { Socket } from 'socket.io';
import type { ZodType } from 'zod';
import { isRefusal } from '../../engine/core/contract';
import { supports } from '../../engine/core/editions';
import { firstIssue } from '../../engine/core/errors';
import { messageSchemas } from '../../engine/net/rooms/messages';
import type { Messages } from '../../engine/net/rooms/messages';
import { deny, PROTOCOL_VERSION } from '../../engine/net/rooms/protocol';
import type { Denial, Reply } from '../../engine/net/rooms/protocol';
import type { Limiter } from '../limiter';
import type { RoomClient } from '../rooms/broadcaster';
import { UNAVAILABLE } from '../rooms/replica/replica';
import type { Room } from '../rooms/room';
import { measureRoundTrip } from './round-trip';
import { TokenBucket } from './token-bucket';

const MAX_MESSAGE_BYTES = 64_000;
const MESSAGES_PER_SECOND = 60;
const MESSAGE_BURST = 200;
/** Refusing costs something too, so a client that keeps on past its limits is dropped. */
const EXCESS_PER_SECOND = 20;
const EXCESS_BURST = 1000;
const PHRASES_PER_SECOND = 0.25;
const PHRASE_BURST = 3;

const TOO_FAST = deny('too-fast', `A client may send at most ${MESSAGES_PER_SECOND} messages a second.`);
const TOO_LARGE = deny('too-large', `A message may be at most ${MAX_MESSAGE_BYTES / 1000} kB.`);
const TOO_CHATTY = deny('too-fast', 'Wait a moment before you say more.');
const OUTDATED = deny(
  'outdated',
  'This game has been updated. Close the arcade’s other tabs and reload this one. Your seat is kept.',
);
const OUTSIDE = deny('forbidden', 'Enter a room first.');

type Outcome = Denial | null | Promise<Denial | null>;

interface Stay {
  readonly room: Room;
  readonly client: RoomClient;
}

function isTooLarge(parts: readonly unknown[]): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(parts)) > MAX_MESSAGE_BYTES;
  } catch {
    // Nested too deeply to measure.
    return true;
  }
}

function withValid<Message>(
  schema: ZodType<Message>,
  payload: unknown,
  handle: (message: Message) => Outcome,
): Outcome {
  const parsed = schema.safeParse(payload);
  if (parsed.success) return handle(parsed.data);
  return deny('malformed', `That message is not valid (${firstIssue(parsed.error)}).`);
}

/** One socket. It checks each message against the limits and its schema, and answers every one. */
export class ClientConnection {
  private stay: Stay | null = null;
  private readonly messages = new TokenBucket(MESSAGES_PER_SECOND, MESSAGE_BURST);
  private readonly excess = new TokenBucket(EXCESS_PER_SECOND, EXCESS_BURST);
  private readonly phrases = new TokenBucket(PHRASES_PER_SECOND, PHRASE_BURST);
  private readonly roundTrip: () => number;

  constructor(
    private readonly socket: Socket,
    private readonly address: string,
    private readonly limiter: Limiter,
    private readonly log: FastifyBaseLogger,
  ) {
    this.roundTrip = measureRoundTrip(socket);
    socket.onAny((...parts: unknown[]) => void this.receive(parts));
    socket.on('disconnect', () => this.leave());
  }

  private async receive(parts: unknown[]): Promise<void> {
    const acknowledge = typeof parts.at(-1) === 'function' ? (parts.pop() as (reply: Reply) => void) : null;
    const breach = this.breachOf(parts);
    if (breach) {
      acknowledge?.(breach);
      if (!this.excess.take()) this.socket.disconnect(true);
      return;
    }
    try {
      const denial = await this.handle(parts[0], parts[1]);
      const { stay } = this;
      acknowledge?.(
        denial ? { ...denial, ...(stay && { sync: stay.room.syncFor(stay.client) }) } : { ok: true },
      );
    } catch (error) {
      this.log.error({ err: error }, 'a message could not be handled');
      acknowledge?.(UNAVAILABLE);
    }
  }

  private breachOf(parts: readonly unknown[]): Denial | null {
    if (!this.messages.take()) return TOO_FAST;
    return isTooLarge(parts) ? TOO_LARGE : null;
  }

  private handle(name: unknown, payload: unknown): Outcome {
    if (name === 'enter') return withValid(messageSchemas.enter, payload, (message) => this.enter(message));
    if (!this.stay) return OUTSIDE;
    const { room, client } = this.stay;
    switch (name) {
      case 'move':
        return withValid(messageSchemas.move, payload, (move) => {
          return room.move(client, { ...move, lagMs: this.roundTrip() });
        });
      case 'run':
        return withValid(messageSchemas.run, payload, (run) => room.move(client, { ...run, number: 0 }));
      case 'ping':
        return withValid(messageSchemas.ping, payload, () => null);
      case 'command':
        return withValid(messageSchemas.command, payload, (command) => room.command(client, command));
      case 'say':
        return withValid(messageSchemas.say, payload, ({ phrase }) => {
          return this.phrases.take() ? room.say(client, phrase) : TOO_CHATTY;
        });
      case 'sync':
        return withValid(messageSchemas.sync, payload, ({ isMismatch }) => {
          if (isMismatch) this.log.warn({ room: room.code }, 'a client’s view did not match its hash');
          client.send('sync', room.syncFor(client));
          return null;
        });
      default:
        return deny('malformed', 'There is no such message.');
    }
  }

  private async enter({ protocol, code, token, edition }: Messages['enter']): Promise<Denial | null> {
    if (protocol > PROTOCOL_VERSION) return deny('malformed', 'This server is older than this page.');
    const { limiter, address, socket } = this;
    // Other users at the same address must not use up the allowance of a player who has a token.
    const ownRoom = token ? await limiter.roomOf({ code, token }) : null;
    const room = ownRoom ?? (await limiter.requests.spend(address)) ?? (await limiter.find(address, code));
    if (isRefusal(room)) return room;
    // A page from the first release names no edition. A program that is no browser need not have the rules.
    const known = edition ?? (socket.handshake.headers.origin ? 1 : Infinity);
    if (!supports(known, room.context.game.rules.version)) return OUTDATED;
    this.leave();
    if (socket.disconnected) return null;
    const client: RoomClient = {
      memberId: token ? room.holderOf(token) : null,
      send: (name, payload) => socket.emit(name, payload),
    };
    this.stay = { room, client };
    room.enter(client);
    return null;
  }

  private leave(): void {
    this.stay?.room.exit(this.stay.client);
    this.stay = null;
  }
}
