import type { FastifyInstance } from 'fastify';
import { isRefusal } from '../engine/core/contract';
import { requestSchemas } from '../engine/net/messages';
import { PROTOCOL_VERSION } from '../engine/net/protocol';
import type { ServerInfo } from '../engine/net/protocol';
import { answer, read } from './answers';
import type { Gate } from './gate';
import { Reception } from './rooms/reception';
import type { Rooms } from './rooms/rooms';

interface InRoom {
  Params: { code: string };
}

export function addRoomRoutes(
  api: FastifyInstance,
  rooms: Rooms,
  gate: Gate,
  lanUrl: () => string | null,
): void {
  const reception = new Reception(rooms);

  api.get('/server', (): ServerInfo => {
    return { protocol: PROTOCOL_VERSION, games: rooms.games.map(({ rules }) => rules.id), lanUrl: lanUrl() };
  });

  api.get('/rooms', async ({ query }) => {
    return { rooms: await reception.browse(read(requestSchemas.browse, query).game) };
  });

  api.post('/rooms', async ({ body, ip }, reply) => {
    const { game, name, isPublic, options } = read(requestSchemas.create, body);
    const ticket = (await gate.seats.spend(ip)) ?? (await reception.create(game, name, isPublic, options));
    return answer(reply, ticket, 201);
  });

  api.post('/quick-match', async ({ body, ip }, reply) => {
    const { game, name, mode } = read(requestSchemas.quickMatch, body);
    return answer(reply, (await gate.seats.spend(ip)) ?? (await reception.quickMatch(game, name, mode)), 201);
  });

  api.get<InRoom>('/rooms/:code', async ({ params, ip }, reply) => {
    const room = await gate.find(ip, params.code);
    return answer(reply, isRefusal(room) ? room : room.summary());
  });

  api.post<InRoom>('/rooms/:code/players', async ({ params, body, ip }, reply) => {
    const { name } = read(requestSchemas.join, body);
    const room = (await gate.seats.spend(ip)) ?? (await gate.find(ip, params.code));
    return answer(reply, isRefusal(room) ? room : await reception.join(room, name), 201);
  });

  api.get<InRoom>('/rooms/:code/record', async ({ params, ip }, reply) => {
    const room = await gate.find(ip, params.code);
    return answer(reply, isRefusal(room) ? room : await room.record());
  });
}
