import { randomUUID } from 'node:crypto';
import { immutableJSONPatch } from 'immutable-json-patch';
import { io } from 'socket.io-client';
import { afterAll, beforeAll, describe, expect, onTestFinished, vi } from 'vitest';
import { chooseMove } from '../../src/engine/core/bot';
import { ProfileApi } from '../../src/engine/net/profile-api';
import { gameNamed, startArcade } from './arcade';
import { createDatabase, DATABASE_KINDS } from './databases';

export const OK = { ok: true };

export const until = (condition) => vi.waitUntil(condition, { timeout: 40_000, interval: 5 });

/** For a condition that sends a command, which must stay under the limit on messages a second. */
export const retryUntil = (condition) => vi.waitUntil(condition, { timeout: 40_000, interval: 50 });

/** Declares the same tests for each database. `world.start()` gives a server that stops with the test. */
export function onEachDatabase(declare, kinds = DATABASE_KINDS) {
  describe.each(kinds)('on %s', (kind) => {
    const world = {
      kind,
      async start(options) {
        const server = await startArcade(world.database, options);
        onTestFinished(server.stop);
        world.url = server.url;
        return server;
      },
    };
    beforeAll(async () => void (world.database = await createDatabase(kind)));
    afterAll(() => world.database.drop());
    declare(world);
  });
}

/** A client written from docs/protocol.md alone, which keeps every frame that the server sends. */
export async function dial({ url }) {
  const socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false });
  onTestFinished(() => void socket.disconnect());
  const client = {
    socket,
    frames: [],
    said: [],
    send: (name, payload) => socket.emitWithAck(name, payload),
    command: (type, fields) => client.send('command', { type, ...fields }),
    move: (move, fields) =>
      client.send('move', { id: randomUUID().slice(0, 8), number: client.number, move, ...fields }),
    leave: () => socket.disconnect(),
    get view() {
      return client.snapshot.view;
    },
  };
  socket.io.engine.on('packet', ({ data }) => data && client.frames.push(String(data)));
  socket.on('sync', ({ room, you, match }) => Object.assign(client, { room, you, ...match }));
  socket.on('room', ({ room }) => (client.room = room));
  socket.on('said', (said) => client.said.push(said));
  socket.on('closed', (denial) => (client.closed = denial));
  socket.on('update', ({ patch, ...update }) => {
    expect(update.number).toBe(client.number + 1);
    Object.assign(client, update, { snapshot: immutableJSONPatch(client.snapshot, patch) });
  });
  await until(() => socket.connected || client.closed);
  return client;
}

export async function enter(server, { code, token }) {
  const client = Object.assign(await dial(server), { ticket: { code, token } });
  expect(await client.send('enter', { protocol: 1, code, token })).toEqual(OK);
  return client;
}

/** A room with people in it, each on the next of the servers. The first is the host. */
export async function gather(servers, game, { people = 2, ...request } = {}) {
  const serverFor = (index) => [servers].flat().at(index % [servers].flat().length);
  const ticket = await serverFor(0).api.create({ game, name: 'Ada', ...request });
  const clients = [await enter(serverFor(0), ticket)];
  for (const name of ['Bo', 'Cy', 'Di'].slice(0, people - 1)) {
    const server = serverFor(clients.length);
    clients.push(await enter(server, await server.api.join(ticket.code, name)));
  }
  await until(() => clients[0].room.players.length === people);
  return clients;
}

/** A match that has just started. The clients are in the order of their seats. */
export async function sitDown(servers, game, request) {
  const clients = await gather(servers, game, request);
  expect(await clients[0].command('start')).toEqual(OK);
  await until(() => clients.every(({ snapshot }) => snapshot));
  return clients.sort((first, second) => first.snapshot.viewer - second.snapshot.viewer);
}

export function botMove({ room, snapshot, number }, bot = 'random') {
  const request = { bot, view: snapshot.view, seat: snapshot.viewer, seed: `${number}` };
  return chooseMove(gameNamed(room.game).bots, request);
}

export const isAwaited = ({ snapshot }) => snapshot.waitingOn.includes(snapshot.viewer);

/** Plays for each client as it is awaited, until `isDone` or the end of the match. */
export async function playOn(clients, isDone = () => false) {
  const shouldStop = () => isDone() || clients.every(({ room }) => room.status === 'over');
  while (!shouldStop()) {
    await until(() => shouldStop() || clients.some(isAwaited));
    const mover = clients.find(isAwaited);
    if (mover && !shouldStop()) expect(await mover.move(botMove(mover))).toEqual(OK);
  }
}

export const chessMove = (text) => ({ type: 'move', from: text.slice(0, 2), to: text.slice(2) });

/** Plays moves such as "e2e4 e7e5" for whichever side is to move. */
export async function playChess(clients, moves) {
  for (const text of moves.split(' ')) {
    const mover = clients.find(isAwaited);
    expect(await mover.move(chessMove(text))).toEqual(OK);
    await until(() => clients.every(({ number }) => number >= mover.number));
  }
}

/** A new profile's API, with its `id`. */
export async function signUp({ url }, name) {
  const { id, key } = await new ProfileApi(url, null).register(name);
  return Object.assign(new ProfileApi(url, key), { id });
}
