import { InputError } from '../core/errors';
import type { Requests } from './messages';
import type { DenialKind, RoomSummary, RoomView, ServerInfo, Ticket } from './protocol';

const TIMEOUT_MS = 15_000;

/** `no-server` means that something answered, as a static host does, but not the arcade's server. */
export type ApiProblem = DenialKind | 'no-server' | 'unreachable';

export class ApiError extends InputError {
  constructor(
    readonly kind: ApiProblem,
    message: string,
  ) {
    super(message);
  }
}

function unreachable(): ApiError {
  return new ApiError('unreachable', 'The server cannot be reached. Check your connection.');
}

async function answerOf<Answer>(response: Response): Promise<Answer> {
  const body: unknown = await response.json().catch(() => null);
  if (body instanceof Object && response.ok) return body as Answer;
  if (body instanceof Object && 'kind' in body && 'error' in body) {
    throw new ApiError(body.kind as DenialKind, String(body.error));
  }
  throw response.status >= 500 ? unreachable() : new ApiError('no-server', 'Online play needs a server.');
}

/** The server's HTTP routes. Each method rejects with an ApiError. */
export class Api {
  /** `site` is the address of the arcade's page, which may be in a sub-folder. */
  constructor(readonly site: string) {}

  server(): Promise<ServerInfo> {
    return this.call('server');
  }

  async browse(game: string): Promise<RoomView[]> {
    return (await this.call<{ rooms: RoomView[] }>(`rooms?${new URLSearchParams({ game })}`)).rooms;
  }

  create(request: Requests['create']): Promise<Ticket> {
    return this.call('rooms', request);
  }

  quickMatch(request: Requests['quickMatch']): Promise<Ticket> {
    return this.call('quick-match', request);
  }

  room(code: string): Promise<RoomSummary> {
    return this.call(`rooms/${encodeURIComponent(code)}`);
  }

  join(code: string, name: string): Promise<Ticket> {
    return this.call(`rooms/${encodeURIComponent(code)}/players`, { name });
  }

  /** Unchecked: pass it to `readRecord`. */
  record(code: string): Promise<unknown> {
    return this.call(`rooms/${encodeURIComponent(code)}/record`);
  }

  private async call<Answer>(route: string, body?: object): Promise<Answer> {
    const posting = { method: 'POST', headers: { 'content-type': 'application/json' } };
    const response = await fetch(new URL(`api/${route}`, this.site), {
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(body && { ...posting, body: JSON.stringify(body) }),
    }).catch(() => null);
    if (!response) throw unreachable();
    return answerOf(response);
  }
}
