import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isRefusal } from '../engine/core/contract';
import { requestSchemas } from '../engine/net/messages';
import { PROTOCOL_VERSION } from '../engine/net/protocol';
import type { ServerInfo } from '../engine/net/protocol';
import { answer, read } from './answers';
import type { Gate } from './gate';
import type { ProfileStore } from './profiles/profile-store';
import { senderOf } from './profiles/routes';
import { Reception } from './rooms/reception';
import type { Applicant } from './rooms/reception';
import type { Rooms } from './rooms/rooms';

interface InRoom {
  Params: { code: string };
}

interface RoomServices {
  readonly rooms: Rooms;
  readonly profiles: ProfileStore;
  readonly gate: Gate;
  readonly lanUrl: () => string | null;
}

export function addRoomRoutes(api: FastifyInstance, { rooms, profiles, gate, lanUrl }: RoomServices): void {
  const reception = new Reception(rooms);

  async function applicantOf(request: FastifyRequest, name: string): Promise<Applicant> {
    return { name, profile: await senderOf(profiles, request) };
  }

  api.get('/server', (): ServerInfo => {
    return { protocol: PROTOCOL_VERSION, games: rooms.games.map(({ rules }) => rules.id), lanUrl: lanUrl() };
  });

  api.get('/rooms', async ({ query }) => {
    return { rooms: await reception.browse(read(requestSchemas.browse, query).game) };
  });

  api.post('/rooms', async (request, reply) => {
    const { game, name, isPublic, options } = read(requestSchemas.create, request.body);
    const ticket =
      (await gate.seats.spend(request.ip)) ??
      (await reception.create(game, await applicantOf(request, name), isPublic, options));
    return answer(reply, ticket, 201);
  });

  api.post('/quick-match', async (request, reply) => {
    const { game, name, mode, blocked } = read(requestSchemas.quickMatch, request.body);
    const ticket =
      (await gate.seats.spend(request.ip)) ??
      (await reception.quickMatch(game, { ...(await applicantOf(request, name)), blocked }, mode));
    return answer(reply, ticket, 201);
  });

  api.get<InRoom>('/rooms/:code', async ({ params, ip }, reply) => {
    const room = await gate.find(ip, params.code);
    return answer(reply, isRefusal(room) ? room : room.summary());
  });

  api.post<InRoom>('/rooms/:code/players', async (request, reply) => {
    const { params, body, ip } = request;
    const { name } = read(requestSchemas.join, body);
    const room = (await gate.seats.spend(ip)) ?? (await gate.find(ip, params.code));
    if (isRefusal(room)) return answer(reply, room);
    return answer(reply, await reception.join(room, await applicantOf(request, name)), 201);
  });

  api.get<InRoom>('/rooms/:code/record', async ({ params, ip }, reply) => {
    const room = await gate.find(ip, params.code);
    return answer(reply, isRefusal(room) ? room : await room.record());
  });
}
