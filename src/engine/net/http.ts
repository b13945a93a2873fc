import { InputError } from '../core/errors';
import type { DenialKind } from './rooms/protocol';
import { setServerTime } from './server-clock';

const TIMEOUT_MS = 30_000;

/**
 * `no-server` means that something answered, but not the arcade's server: a static host, or a proxy during a
 * restart. `proxy-limit` means that a proxy refused the request for its size.
 */
export type ApiProblem = DenialKind | 'no-server' | 'unreachable' | 'proxy-limit';

const TEMPORARY: readonly ApiProblem[] = ['unreachable', 'no-server', 'unavailable', 'too-fast'];

export class ApiError extends InputError {
  constructor(
    readonly kind: ApiProblem,
    message: string,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get isTemporary(): boolean {
    return TEMPORARY.includes(this.kind);
  }
}

export function isApiError(error: unknown, ...kinds: readonly ApiProblem[]): error is ApiError {
  return error instanceof ApiError && kinds.includes(error.kind);
}

/** The sites whose server has answered since this page loaded, which therefore are not static hosts. */
const sitesWithServer = new Set<string>();

function unreachable(): ApiError {
  return new ApiError('unreachable', 'The server cannot be reached. Check your connection.');
}

function errorFromOtherHost(site: string, status: number): ApiError {
  if (status === 413) return new ApiError('proxy-limit', 'A proxy in front of the server refuses this size.');
  if (status >= 500 || sitesWithServer.has(site)) return unreachable();
  return new ApiError('no-server', 'Online play needs a server.');
}

async function answerOf<Answer>(site: string, response: Response): Promise<Answer> {
  const body: unknown = await response.json().catch(() => null);
  const isDenial = body instanceof Object && 'kind' in body && 'error' in body;
  const isAnswer = body instanceof Object && response.ok;
  if (!isAnswer && !isDenial) throw errorFromOtherHost(site, response.status);

  sitesWithServer.add(site);
  setServerTime(response.headers.get('date'));
  if (isDenial && !response.ok) throw new ApiError(body.kind as DenialKind, String(body.error));
  return body as Answer;
}

export interface Call {
  readonly method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly body?: unknown;
  /** A profile's secret. */
  readonly key?: string | null;
  readonly timeoutMs?: number;
}

/** Calls a route under `api/` beside the page at `site`. Rejects with an ApiError. */
export async function callApi<Answer>(site: string, route: string, call: Call = {}): Promise<Answer> {
  const { body, key, method = body === undefined ? 'GET' : 'POST', timeoutMs = TIMEOUT_MS } = call;
  const response = await fetch(new URL(`api/${route}`, site), {
    method,
    signal: AbortSignal.timeout(timeoutMs),
    headers: {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(key && { authorization: `Bearer ${key}` }),
    },
    body: body === undefined ? undefined : JSON.stringify(body),
  }).catch(() => null);
  if (!response) throw unreachable();
  return answerOf(site, response);
}
