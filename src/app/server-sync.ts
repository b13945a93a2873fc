import { createStore } from 'zustand/vanilla';
import { account } from '../engine/career/account';
import { syncCloud } from '../engine/career/cloud/cloud';
import { sendEntries } from '../engine/career/entries';
import { sendTelemetry } from '../engine/career/telemetry';
import { messageOf } from '../engine/core/errors';
import { ApiError } from '../engine/net/http';
import { toast } from '../ui/feedback/notify';
import { SITE } from '../ui/site';

export type CloudStatus = {
  readonly isBusy: boolean;
  readonly syncedAt: number | null;
  readonly problem: string | null;
};

export const cloudStatus = createStore<CloudStatus>(() => ({ isBusy: false, syncedAt: null, problem: null }));

const DELETED =
  'Your profile was deleted from the server. This device has kept everything: turn cloud saves on to start a new one.';

/** Syncs, and keeps the outcome for the profile page. */
export async function syncNow(): Promise<void> {
  cloudStatus.setState({ isBusy: true });
  try {
    const { forked, problem } = await syncCloud(SITE);
    cloudStatus.setState({ isBusy: false, syncedAt: Date.now(), problem });
    if (forked > 0) toast('A game was played on two devices. Both versions are in its saved games.');
  } catch (error) {
    const isDeleted = error instanceof ApiError && error.kind === 'unknown-profile';
    cloudStatus.setState({ isBusy: false, problem: isDeleted ? DELETED : messageOf(error) });
  }
}

/** Resolves to whether it is on. Without a server there is no profile, so it cannot be. */
export async function turnCloudOn(): Promise<boolean> {
  account.update({ isCloudOn: true });
  await syncNow();
  const isCloudOn = account.getState().key !== null;
  account.update(isCloudOn ? { wasCloudOffered: true } : { isCloudOn });
  return isCloudOn;
}

/** Whatever fails here is tried again at the next change of page. */
function attempt(task: Promise<void>): Promise<void> {
  return task.catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
  });
}

export function resendEntries(): Promise<void> {
  return attempt(sendEntries(SITE));
}

export async function syncInBackground({ isInMatch }: { isInMatch: boolean }): Promise<void> {
  // Sync first, as the cloud may hold an earlier attempt at the same daily.
  if (account.getState().isCloudOn && !isInMatch) await syncNow();
  await resendEntries();
  await attempt(sendTelemetry(SITE));
}
