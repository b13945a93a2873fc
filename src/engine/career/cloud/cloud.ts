import pLimit from 'p-limit';
import { counted } from '../../core/text';
import { isApiError } from '../../net/http';
import type { ProfileApi } from '../../net/profile-api';
import { asProfile } from '../account';
import { CloudItems } from './cloud-items';
import { SaveSync } from './sync-saves';
import { syncProgress, syncSettings } from './sync-values';

const MAX_ROUNDS = 4;

export interface SyncReport {
  /** Saves that both devices had played on, and that are now two each. */
  readonly forked: number;
  /** Why something stayed on this device only. */
  readonly problem: string | null;
}

async function syncOnce(api: ProfileApi): Promise<SyncReport> {
  const inventory = await api.inventory();
  const cloud = new CloudItems(api, inventory);
  const saveSync = await SaveSync.prepare(cloud);
  const expendable = (): string[] => saveSync.expendable();
  const outcomes = [await syncProgress(cloud, expendable), await syncSettings(cloud, expendable)];
  const { forked, unfitted, oversized } = await saveSync.run();

  const problems = [
    outcomes.some((outcome) => outcome !== 'written') && 'Your progress does not fit in the cloud.',
    unfitted > 0 &&
      `The cloud is full (${inventory.limitBytes / 1e6} MB). It keeps your unfinished and latest games, ` +
        `and this device alone has ${counted(unfitted, 'older save')}.`,
    oversized > 0 && `This device alone has ${counted(oversized, 'save')} too large to send.`,
  ];
  return { forked, problem: problems.filter(Boolean).join(' ') || null };
}

async function syncUntilSettled(api: ProfileApi): Promise<SyncReport> {
  let forked = 0;
  for (let round = 1; ; round++) {
    try {
      const report = await syncOnce(api);
      forked += report.forked;
      // A fork makes a new save, which the next round sends.
      if (report.forked === 0 || round === MAX_ROUNDS) return { ...report, forked };
    } catch (error) {
      // Another device has written or evicted an item meanwhile.
      if (!isApiError(error, 'stale', 'not-found') || round === MAX_ROUNDS) throw error;
    }
  }
}

const oneAtATime = pLimit(1);

/** Syncs this device with the cloud. Rejects with an ApiError if the server cannot be reached. */
export function syncCloud(site: string): Promise<SyncReport> {
  return oneAtATime(() => asProfile(site, syncUntilSettled));
}
