import { hashOf } from '../core/hash';
import { ApiError } from '../net/http';
import type { ProfileApi } from '../net/profile-api';
import type { ItemHead } from '../net/profile-protocol';
import type { SaveHead } from '../storage/database';
import { deletedSaves, saves } from '../storage/saves';
import { readStoredValues, writeStoredValues } from '../storage/stored-value';
import { account, asProfile } from './account';
import { isProgress, mergeProgress } from './merge';
import { fingerprintOf, keepBeside, readPackedSave } from './packed-save';

const PROGRESS_ITEM = 'progress';
const SAVE_PREFIX = 'save-';
const MAX_ROUNDS = 4;

export interface SyncReport {
  /** Saves that both devices had played on, and that are now two each. */
  readonly forked: number;
  /** Why something stayed on this device only. */
  readonly problem: string | null;
}

function agree(item: string, revision: number, fingerprint: string): void {
  account.update(({ synced }) => ({ synced: { ...synced, [item]: { revision, fingerprint } } }));
}

async function syncProgress(api: ProfileApi, remote: ItemHead | undefined): Promise<void> {
  const agreed = account.getState().synced[PROGRESS_ITEM];
  let revision = remote?.revision ?? 0;
  if (remote && revision !== agreed?.revision) {
    const item = await api.read(PROGRESS_ITEM);
    const merged = Object.entries(mergeProgress(readStoredValues(isProgress), item.value) ?? {});
    writeStoredValues(Object.fromEntries(merged.filter(([name]) => isProgress(name))));
    revision = item.revision;
    // Merging the other way round shows whether this device has anything to add, whatever the order of lists.
    const hasNews = hashOf(mergeProgress(item.value, readStoredValues(isProgress))) !== hashOf(item.value);
    agree(PROGRESS_ITEM, revision, hasNews ? '' : hashOf(readStoredValues(isProgress)));
  }
  const values = readStoredValues(isProgress);
  if (hashOf(values) === account.getState().synced[PROGRESS_ITEM]?.fingerprint) return;
  agree(PROGRESS_ITEM, await api.write(PROGRESS_ITEM, revision, values), hashOf(values));
}

async function push(api: ProfileApi, id: string, base: number): Promise<void> {
  const save = await saves.pack(id);
  if (!save) return;
  const revision = await api.write(SAVE_PREFIX + id, base, save);
  agree(SAVE_PREFIX + id, revision, fingerprintOf(save.record, save.record.moves.length));
}

/** Resolves to whether this device's own play had to be kept as a second save. */
async function pull(
  api: ProfileApi,
  id: string,
  local: SaveHead | undefined,
  isPlayedOn: boolean,
): Promise<boolean> {
  const { revision, value } = await api.read(SAVE_PREFIX + id);
  const theirs = readPackedSave(value);
  if (theirs?.record.id !== id) return false;
  const fingerprint = fingerprintOf(theirs.record, theirs.record.moves.length);
  const isSame = local !== undefined && fingerprintOf(local, local.moveCount) === fingerprint;
  const ours = isPlayedOn && !isSame ? await saves.pack(id) : undefined;
  if (ours) await keepBeside(saves, ours, 'other version');
  // This is refused if the save has been played on even since it was listed, and is then left to the next round.
  const record = { ...theirs.record, revision: local?.revision ?? 0 };
  if (isSame || (await saves.replace(record, theirs.progress)) === 'stored')
    agree(SAVE_PREFIX + id, revision, fingerprint);
  return ours !== undefined;
}

/** Play always outweighs a deletion, whichever device did which. Resolves to whether the save was forked. */
async function syncSave(
  api: ProfileApi,
  id: string,
  local: SaveHead | undefined,
  remote: ItemHead | undefined,
): Promise<boolean> {
  const item = SAVE_PREFIX + id;
  const agreed = account.getState().synced[item];
  const revision = remote?.revision ?? 0;
  const isPlayedOn = local !== undefined && fingerprintOf(local, local.moveCount) !== agreed?.fingerprint;
  const hasChangedThere = revision !== (agreed?.revision ?? 0);
  const isThere = remote !== undefined && remote.bytes > 0;

  if (isThere && !local && !hasChangedThere && deletedSaves.getState().ids.includes(id)) {
    agree(item, await api.write(item, revision, null), '');
  } else if (isThere && (hasChangedThere || !local)) {
    return pull(api, id, local, isPlayedOn);
  } else if (local && (isPlayedOn || !remote)) {
    await push(api, id, revision);
  } else if (local && !isThere) {
    await saves.remove(id);
    agree(item, revision, '');
  }
  return false;
}

async function syncOnce(api: ProfileApi): Promise<SyncReport> {
  const remote = new Map((await api.inventory()).items.map((item) => [item.name, item]));
  await syncProgress(api, remote.get(PROGRESS_ITEM));

  const begun = (await saves.list()).filter(({ moveCount }) => moveCount > 0);
  const local = new Map(begun.map((head) => [head.id, head]));
  const remoteIds = [...remote.keys()]
    .filter((name) => name.startsWith(SAVE_PREFIX))
    .map((name) => name.slice(SAVE_PREFIX.length));
  let forked = 0;
  let problem: string | null = null;
  for (const id of new Set([...local.keys(), ...remoteIds])) {
    try {
      if (await syncSave(api, id, local.get(id), remote.get(SAVE_PREFIX + id))) forked++;
    } catch (error) {
      // One save that does not fit must not hold the others back.
      if (!(error instanceof ApiError) || error.kind !== 'too-large') throw error;
      problem = error.message;
    }
  }
  return { forked, problem };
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
      if (!(error instanceof ApiError) || error.kind !== 'stale' || round === MAX_ROUNDS) throw error;
    }
  }
}

let syncing: Promise<unknown> = Promise.resolve();

/** Brings this device and the cloud into agreement. Rejects with an ApiError if the server cannot be reached. */
export function syncCloud(site: string): Promise<SyncReport> {
  const round = syncing.then(() => asProfile(site, syncUntilSettled));
  syncing = round.catch(() => undefined);
  return round;
}
