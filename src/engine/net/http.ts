import { InputError } from '../core/errors';
import type { DenialKind } from './protocol';

const TIMEOUT_MS = 30_000;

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

export interface Call {
  readonly method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly body?: unknown;
  /** A profile's secret. */
  readonly key?: string | null;
}

/** Calls a route under `api/` beside the page at `site`. Rejects with an ApiError. */
export async function callApi<Answer>(site: string, route: string, call: Call = {}): Promise<Answer> {
  const { body, key, method = body === undefined ? 'GET' : 'POST' } = call;
  const response = await fetch(new URL(`api/${route}`, site), {
    method,
    signal: AbortSignal.timeout(TIMEOUT_MS),
    headers: {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(key && { authorization: `Bearer ${key}` }),
    },
    body: body === undefined ? undefined : JSON.stringify(body),
  }).catch(() => null);
  if (!response) throw unreachable();
  return answerOf(response);
}
