import { range } from 'es-toolkit';
import { immutableJSONPatch } from 'immutable-json-patch';
import { io } from 'socket.io-client';
import type { Socket } from 'socket.io-client';
import { itemAt } from '../../src/engine/core/arrays';
import type { Game } from '../../src/engine/core/contract';
import type { Snapshot } from '../../src/engine/match/match';
import { Api } from '../../src/engine/net/rooms/api';
import { PROTOCOL_VERSION } from '../../src/engine/net/rooms/protocol';
import type { MatchUpdate, Reply, Sync } from '../../src/engine/net/rooms/protocol';

/** A room as its players drive it. */
export interface BenchTable {
  /** Makes the next move, and resolves once every player has heard of it. */
  move(): Promise<void>;
  close(): void;
}

/** Resolves when all the players of a room have heard something. */
export class Roll {
  private missing = 0;
  private resolve: (() => void) | null = null;

  call(players: number): Promise<void> {
    this.missing = players;
    return new Promise((resolve) => (this.resolve = resolve));
  }

  heard(): void {
    if (--this.missing === 0) this.resolve?.();
  }
}

export function dial(url: string): Socket {
  return io(url, { transports: ['websocket'], forceNew: true, reconnection: false });
}

interface Player {
  readonly socket: Socket;
  number: number;
  snapshot: Snapshot<Game> | null;
}

async function send({ socket }: Player, name: string, payload: object): Promise<void> {
  const reply = (await socket.emitWithAck(name, payload)) as Reply;
  if (!('ok' in reply)) throw new Error(`The server refused a message of the benchmark: ${reply.refused}`);
}

export interface Seating {
  readonly game: string;
  readonly players: number;
  choose(snapshot: Snapshot<Game>): unknown;
}

/** Opens a room as people do, and plays rematches for as long as it is asked to move. */
export async function openTable(url: string, seating: Seating): Promise<BenchTable> {
  const api = new Api(url);
  const roll = new Roll();
  const { code, token } = await api.create({ game: seating.game, name: 'Host' });
  const guests = await Promise.all(range(seating.players - 1).map(() => api.join(code, 'Guest')));

  const players = [token, ...guests.map((guest) => guest.token)].map((seatToken) => {
    const player: Player = { socket: dial(url), number: 0, snapshot: null };
    player.socket.on('sync', ({ match }: Sync) => {
      if (!match || match.number === player.number) return;
      Object.assign(player, { number: match.number, snapshot: match.snapshot });
      roll.heard();
    });
    player.socket.on('update', ({ number, patch }: MatchUpdate) => {
      Object.assign(player, { number, snapshot: immutableJSONPatch(player.snapshot, patch) });
      roll.heard();
    });
    return {
      player,
      entering: send(player, 'enter', { protocol: PROTOCOL_VERSION, code, token: seatToken }),
    };
  });
  await Promise.all(players.map(({ entering }) => entering));
  const seated = players.map(({ player }) => player);
  await Promise.all([roll.call(seated.length), send(itemAt(seated, 0), 'command', { type: 'start' })]);

  return {
    async move() {
      const heard = roll.call(seated.length);
      const mover = seated.find(({ snapshot }) =>
        snapshot?.waitingOn.some((seat) => seat === snapshot.viewer),
      );
      const sent = mover?.snapshot
        ? [
            send(mover, 'move', {
              id: `${mover.number}`,
              number: mover.number,
              move: seating.choose(mover.snapshot),
            }),
          ]
        : seated.map((player) => send(player, 'command', { type: 'rematch' }));
      await Promise.all([heard, ...sent]);
    },
    close: () => seated.forEach(({ socket }) => socket.disconnect()),
  };
}
