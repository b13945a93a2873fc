import * as z from 'zod';
import { ApiError } from '../net/http';
import { ProfileApi } from '../net/profile-api';
import { GUEST_NAME, playerName, wallet } from '../net/tickets';
import { storedValue } from '../storage/stored-value';
import { finishedAttempts, profile } from './profile';
import type { Attempt } from './profile';

/** This device's standing with the server. */
export const account = storedValue(
  'account',
  z.object({
    /** The profile's secret; null until the server is first needed. */
    key: z.string().nullable().default(null),
    /** The secrets of the profiles that this device made, kept so that they can be deleted after it joins another. */
    ownKeys: z.array(z.string()).default([]),
    /** The name that the server was last told. */
    name: z.string().default(''),
    /** The last name that it turned down, which is not offered again. */
    refusedName: z.object({ name: z.string(), reason: z.string() }).nullable().default(null),
    isRanked: z.boolean().default(true),
    isCloudOn: z.boolean().default(false),
    /** For each item, the revision in the cloud and the fingerprint here when the two last agreed. */
    synced: z.record(z.string(), z.object({ revision: z.int(), fingerprint: z.string() })).default({}),
    /** What the server said of each match that was sent to a board: null, or why it does not rank. */
    sent: z.record(z.string(), z.string().nullable()).default({}),
    /** The players whose scores, public rooms and phrases are hidden, by id. */
    blocked: z.array(z.string()).default([]),
  }),
);

export function isBlocked(player: string | null): boolean {
  return player !== null && account.getState().blocked.includes(player);
}

export function profileApi(site: string): ProfileApi {
  return new ProfileApi(site, account.getState().key);
}

export function unsentAttempts(): Attempt[] {
  const { sent, isRanked } = account.getState();
  return isRanked ? finishedAttempts(profile.getState()).filter(({ match }) => !(match in sent)) : [];
}

/** Joins this device to another's profile. */
export function adoptKey(key: string, name: string): void {
  if (key !== account.getState().key) account.update({ key, name, synced: {} });
  account.update({ isCloudOn: true });
  wallet.update({ name });
}

function isDenied(error: unknown, kind: ApiError['kind']): error is ApiError {
  return error instanceof ApiError && error.kind === kind;
}

export async function eraseAccount(site: string): Promise<void> {
  const { key, ownKeys } = account.getState();
  for (const secret of new Set([...ownKeys, key])) {
    try {
      if (secret !== null) await new ProfileApi(site, secret).erase();
    } catch (error) {
      if (!isDenied(error, 'unknown-profile')) throw error;
    }
  }
}

/** A name that is turned down must not hold up saves and scores, so the one before it stays in use. */
export async function tellName(site: string): Promise<void> {
  const name = playerName();
  const { name: told, refusedName } = account.getState();
  if (name === told || name === refusedName?.name) return;
  try {
    await profileApi(site).rename(name);
    account.update({ name });
  } catch (error) {
    if (!isDenied(error, 'malformed')) throw error;
    account.update({ refusedName: { name, reason: error.message } });
  }
}

let registering: Promise<void> | null = null;

async function register(site: string): Promise<void> {
  const { key } = await profileApi(site).register(GUEST_NAME);
  account.update(({ ownKeys }) => ({ key, ownKeys: [...ownKeys, key], name: GUEST_NAME, synced: {} }));
}

/** Does something as this profile, first registering it or telling the server its new name. */
export async function asProfile<Value>(
  site: string,
  work: (api: ProfileApi) => Promise<Value>,
): Promise<Value> {
  if (account.getState().key === null) {
    registering ??= register(site).finally(() => (registering = null));
    await registering;
  }
  try {
    await tellName(site);
    return await work(profileApi(site));
  } catch (error) {
    // It was deleted from another device. What is on this one stays.
    if (isDenied(error, 'unknown-profile')) account.update({ key: null, isCloudOn: false, synced: {} });
    throw error;
  }
}
