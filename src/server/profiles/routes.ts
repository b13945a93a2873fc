import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { InputError } from '../../engine/core/errors';
import { MAX_UPLOAD_BYTES, profileRequests } from '../../engine/net/profile-protocol';
import type { Inventory } from '../../engine/net/profile-protocol';
import { deny } from '../../engine/net/protocol';
import type { Denial } from '../../engine/net/protocol';
import { answer, answerWithJson, read } from '../answers';
import type { Gate } from '../gate';
import { readName } from '../names';
import type { Boards } from './boards';
import { PROFILE_LIMIT_BYTES } from './profile-store';
import type { Profile, ProfileStore } from './profile-store';

const ITEM_NAME = /^[\w-]{1,80}$/;

const UNKNOWN = deny('unknown-profile', 'The server knows no such profile. It may have been deleted.');
const FULL = deny(
  'too-large',
  `A profile can keep ${PROFILE_LIMIT_BYTES / 1e6} MB in the cloud. Delete some saves.`,
);

export interface ProfileServices {
  readonly profiles: ProfileStore;
  readonly boards: Boards;
  readonly gate: Gate;
}

type Request = FastifyRequest<{ Params: { game: string; period: string; name: string; id: string } }>;
type Handler = (profile: Profile, request: Request) => Promise<object | string>;
type Route = (request: Request, reply: FastifyReply) => Promise<FastifyReply>;

export function senderOf(profiles: ProfileStore, { headers }: FastifyRequest): Promise<Profile | null> {
  const key = /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];
  return key ? profiles.holderOf(key) : Promise.resolve(null);
}

/** A route for the holder of a key. No route takes a profile's id from the request, so none can name another's. */
function signedIn(profiles: ProfileStore, handle: Handler, status?: number): Route {
  return async (request, reply) => {
    const profile = await senderOf(profiles, request);
    const outcome = profile ? await handle(profile, request) : UNKNOWN;
    return typeof outcome === 'string' ? answerWithJson(reply, outcome) : answer(reply, outcome, status);
  };
}

function itemName({ params: { name } }: Request): string {
  if (ITEM_NAME.test(name)) return name;
  throw new InputError('An item’s name is up to 80 letters, digits, _ or -.');
}

function uploadOf({ body }: Request): string {
  if (typeof body === 'string' && !body.includes('\0')) return body;
  throw new InputError('This route takes a JSON body.');
}

async function writeItem(
  profiles: ProfileStore,
  { id }: Profile,
  request: Request,
  body: string | null,
): Promise<object | Denial> {
  const { base } = read(profileRequests.write, request.query);
  const outcome = await profiles.write(id, itemName(request), base, body);
  if (outcome === 'written') return { revision: base + 1 };
  return outcome === 'full' ? FULL : deny('stale', 'Another device has written this since.');
}

/** These bodies are large, and stay text: only another process or another device reads them. */
function addUploadRoutes(api: FastifyInstance, { profiles, boards, gate }: ProfileServices): void {
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, text, done) =>
    done(null, text),
  );
  const large = { bodyLimit: MAX_UPLOAD_BYTES };

  const store: Handler = (profile, request) => writeItem(profiles, profile, request, uploadOf(request));
  const enter: Handler = async (profile, request) =>
    (await gate.entries.spend(request.ip)) ?? boards.enter(request.params.game, profile, uploadOf(request));
  api.put('/profile/items/:name', large, signedIn(profiles, store));
  api.post('/boards/:game/entries', large, signedIn(profiles, enter, 201));
}

function addAccountRoutes(api: FastifyInstance, { profiles, gate }: ProfileServices): void {
  api.post('/profiles', async ({ body, ip }, reply) => {
    const name = readName(read(profileRequests.name, body).name);
    return answer(reply, (await gate.profiles.spend(ip)) ?? (await profiles.register(name)), 201);
  });

  const list: Handler = async ({ id, name }): Promise<Inventory> => {
    return { id, name, items: await profiles.items(id), limitBytes: PROFILE_LIMIT_BYTES };
  };
  const rename: Handler = async ({ id }, { body }) => {
    await profiles.rename(id, readName(read(profileRequests.name, body).name));
    return {};
  };
  const erase: Handler = ({ id }) => profiles.erase(id).then(() => ({}));
  const readItem: Handler = async ({ id }, request) => {
    const item = await profiles.read(id, itemName(request));
    return item
      ? `{"revision":${item.revision},"value":${item.body}}`
      : deny('not-found', 'There is no such item.');
  };
  const deleteItem: Handler = (profile, request) => writeItem(profiles, profile, request, null);
  const report: Handler = async ({ id }, { body }) => {
    const { player, reason } = read(profileRequests.report, body);
    await profiles.report(id, player, reason);
    return {};
  };

  api.get('/profile', signedIn(profiles, list));
  api.put('/profile', signedIn(profiles, rename));
  api.delete('/profile', signedIn(profiles, erase));
  api.get('/profile/items/:name', signedIn(profiles, readItem));
  api.delete('/profile/items/:name', signedIn(profiles, deleteItem));
  api.post('/reports', signedIn(profiles, report, 201));
}

function addBoardRoutes(api: FastifyInstance, { profiles, boards, gate }: ProfileServices): void {
  const issue: Handler = async (profile, { params, ip }) =>
    (await gate.entries.spend(ip)) ?? boards.issueSeed(params.game, profile);
  api.post('/boards/:game/seeds', signedIn(profiles, issue, 201));

  api.get('/boards/:game/:period', async (request: Request) => {
    return boards.show(request.params.game, request.params.period, await senderOf(profiles, request));
  });

  api.get('/replays/:id', async (request: Request, reply) => {
    const replay = await boards.replay(request.params.id, await senderOf(profiles, request));
    return typeof replay === 'string' ? answerWithJson(reply, replay) : answer(reply, replay);
  });
}

export async function addProfileRoutes(api: FastifyInstance, services: ProfileServices): Promise<void> {
  addAccountRoutes(api, services);
  addBoardRoutes(api, services);
  await api.register(async (scope) => addUploadRoutes(scope, services));
}
