import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { ZodType } from 'zod';
import { isRefusal } from '../engine/core/contract';
import { firstIssue, InputError } from '../engine/core/errors';
import { deny } from '../engine/net/rooms/protocol';
import type { Denial, DenialKind } from '../engine/net/rooms/protocol';
import type { Limiter } from './limiter';
import type { Profile, ProfileStore } from './profiles/profile-store';
import { UNAVAILABLE } from './rooms/replica/replica';

declare module 'fastify' {
  interface FastifyRequest {
    /** The profile whose key came with the request. */
    profile: Profile | null;
  }
}

/** Far deeper than any real request, and shallow enough for every function that recurses. */
const MAX_DEPTH = 32;

const STATUS: Readonly<Record<DenialKind, number>> = {
  malformed: 400,
  'unknown-profile': 401,
  forbidden: 403,
  'not-found': 404,
  stale: 409,
  illegal: 409,
  'too-large': 413,
  outdated: 426,
  'too-fast': 429,
  unavailable: 503,
};

export function answer(reply: FastifyReply, outcome: object, status = 200): FastifyReply {
  if (!isRefusal(outcome)) return reply.code(status).send(outcome);
  const { kind, refused } = outcome as Denial;
  if (kind === 'too-fast') reply.header('retry-after', 60);
  return reply.code(STATUS[kind]).send({ error: refused, kind });
}

export function answerWithJson(reply: FastifyReply, text: string): FastifyReply {
  return reply.type('application/json').send(text);
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeperThan(depth - 1, part));
}

export function read<Body>(schema: ZodType<Body>, body: unknown): Body {
  if (isDeeperThan(MAX_DEPTH, body)) throw new InputError('That request is nested too deeply.');
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw new InputError(`That request is not valid (${firstIssue(parsed.error)}).`);
  return parsed.data;
}

function denialFor(error: FastifyError, { routeOptions: { bodyLimit } }: FastifyRequest): Denial {
  if (error.statusCode === STATUS['too-large']) {
    const limit = bodyLimit >= 1e6 ? `${bodyLimit / 1e6} MB` : `${bodyLimit / 1000} kB`;
    return deny('too-large', `This request may be at most ${limit}.`);
  }
  const isSendersFault = error instanceof InputError || (error.statusCode ?? 500) < 500;
  return isSendersFault ? deny('malformed', error.message) : UNAVAILABLE;
}

/** Gives every route of the API the same refusals, its sender's profile, and the limit on requests. */
export function guardApi(api: FastifyInstance, limiter: Limiter, profiles: ProfileStore): void {
  api.setErrorHandler((error: FastifyError, request, reply) => {
    const denial = denialFor(error, request);
    if (denial === UNAVAILABLE) request.log.error({ err: error }, 'a request failed');
    return answer(reply, denial);
  });
  api.decorateRequest('profile', null);
  api.addHook('onRequest', async (request, reply) => {
    const key = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const profile = key ? await profiles.holderOf(key) : null;
    request.profile = profile;
    const denial = await (profile
      ? limiter.profileRequests.spend(profile.id)
      : limiter.requests.spend(request.ip));
    return denial ? answer(reply, denial) : undefined;
  });
}
