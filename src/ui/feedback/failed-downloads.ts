import { sayRefused } from './notify';

/** A stalled request can take minutes to fail. */
const ANSWER_WITHIN_MS = 5000;

const failures = new WeakSet<object>();

/** Each browser words a failed import in its own way, so they are known by Vite's report of them. */
export function watchDownloads(): void {
  addEventListener('vite:preloadError', ({ payload }) => failures.add(payload));
}

/** Whether this error means that a part of the arcade could not be fetched. */
export function isFailedDownload(error: unknown): boolean {
  return error instanceof Error && failures.has(error);
}

export const CHECK_CONNECTION = 'Check your connection. Nothing that you have played is lost.';

/** Only a reload asks for a failed module again. Offline, it would lose the page. */
export async function reloadIfConnected(): Promise<void> {
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const response = await fetch('./', { cache: 'no-cache', signal }).catch(() => null);
  if (response?.ok) location.reload();
  else sayRefused('There is still no connection.');
}
