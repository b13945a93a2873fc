import { noop } from 'es-toolkit';
import { account, unsentAttempts } from '../engine/career/account';
import { noteCrash, telemetry } from '../engine/career/telemetry';
import { onUncaughtError } from '../ui/feedback/uncaught-errors';

/** Pages on which a match is open, whose save must not be replaced under it. */
const IN_MATCH = /^#\/[^/]+\/(play|room)\//;

const RESEND_MS = 30_000;

function hasUnsyncedData(): boolean {
  const { isOn, unsent } = telemetry.getState();
  return account.getState().isCloudOn || unsentAttempts().length > 0 || (isOn && unsent > 0);
}

function syncIfNeeded(): void {
  const isInMatch = IN_MATCH.test(location.hash);
  if (!hasUnsyncedData() || (isInMatch && !document.hidden)) return;
  import('./server-sync').then((sync) => sync.syncInBackground({ isInMatch }), noop);
}

/** A score must get through even if the player stays on one page. */
function resendEntries(): void {
  if (unsentAttempts().length === 0) return;
  import('./server-sync').then((sync) => sync.resendEntries(), noop);
}

export function reportCrash(error: unknown): void {
  noteCrash(/^#\/([\w-]{1,64})/.exec(location.hash)?.[1] ?? 'launcher', error);
}

/** Syncs with the server between matches, if cloud saves, a leaderboard or telemetry needs it. */
export function startBackgroundSync(): void {
  for (const event of ['hashchange', 'online']) addEventListener(event, syncIfNeeded);
  document.addEventListener('visibilitychange', syncIfNeeded);
  setInterval(resendEntries, RESEND_MS);
  onUncaughtError(reportCrash);
  syncIfNeeded();
}
