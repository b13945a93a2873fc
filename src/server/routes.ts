import type { FastifyError, FastifyInstance, FastifyReply } from 'fastify';
import type { ZodType } from 'zod';
import { isRefusal } from '../engine/core/contract';
import { firstIssue, InputError } from '../engine/core/errors';
import { requestSchemas } from '../engine/net/messages';
import { deny, PROTOCOL_VERSION } from '../engine/net/protocol';
import type { Denial, DenialKind, ServerInfo } from '../engine/net/protocol';
import type { Gate } from './gate';
import { UNAVAILABLE } from './rooms/ledger';
import { Reception } from './rooms/reception';
import type { Rooms } from './rooms/rooms';

const STATUS: Readonly<Record<DenialKind, number>> = {
  malformed: 400,
  forbidden: 403,
  'not-found': 404,
  stale: 409,
  illegal: 409,
  'too-large': 413,
  'too-fast': 429,
  unavailable: 503,
};

interface InRoom {
  Params: { code: string };
}

function answer(reply: FastifyReply, outcome: object, status = 200): FastifyReply {
  if (!isRefusal(outcome)) return reply.code(status).send(outcome);
  const { kind, refused } = outcome as Denial;
  if (kind === 'too-fast') reply.header('retry-after', 60);
  return reply.code(STATUS[kind]).send({ error: refused, kind });
}

function read<Body>(schema: ZodType<Body>, body: unknown): Body {
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw new InputError(`That request is not valid (${firstIssue(parsed.error)}).`);
  return parsed.data;
}

function denialFor(error: FastifyError): Denial {
  if (error.statusCode === STATUS['too-large']) return deny('too-large', 'A request may be at most 64 kB.');
  const isSendersFault = error instanceof InputError || (error.statusCode ?? 500) < 500;
  return isSendersFault ? deny('malformed', error.message) : UNAVAILABLE;
}

/** Everything under /api. */
export function addRoutes(api: FastifyInstance, rooms: Rooms, gate: Gate, lanUrl: () => string | null): void {
  const reception = new Reception(rooms);

  api.setErrorHandler((error: FastifyError, request, reply) => {
    const denial = denialFor(error);
    if (denial === UNAVAILABLE) request.log.error({ err: error }, 'a request failed');
    return answer(reply, denial);
  });
  api.addHook('onRequest', async ({ ip }, reply) => {
    const denial = await gate.requests.spend(ip);
    return denial ? answer(reply, denial) : undefined;
  });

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
