import pLimit from 'p-limit';
import * as z from 'zod';
import { isApiError } from '../net/http';
import { ProfileApi } from '../net/profile-api';
import { FIRST_TAG } from '../net/profile-protocol';
import { GUEST_NAME, playerName, tickets } from '../net/rooms/tickets';
import { storedValue } from '../storage/stored-value';
import { finishedAttempts, profile, rankedAttempt } from './profile';
import type { Attempt } from './profile';

const agreementSchema = z.object({
  revision: z.int(),
  tag: z.string().default(FIRST_TAG),
  fingerprint: z.string(),
});

/** An item's version in the cloud, and its fingerprint here, when the two last agreed. */
export type Agreement = z.infer<typeof agreementSchema>;

/** This device's profile key and sync state. */
export const account = storedValue(
  'account',
  z.object({
    /** The profile's secret; null until the server is first needed. */
    key: z.string().nullable().default(null),
    /** The secrets of the profiles that this device made, kept so that they can be deleted after it joins another. */
    ownKeys: z.array(z.string()).default([]),
    /** The name that was last sent to the server. */
    name: z.string().default(''),
    /** The last name that the server refused, which is not sent again. */
    refusedName: z.object({ name: z.string(), reason: z.string() }).nullable().default(null),
    isRanked: z.boolean().default(true),
    isCloudOn: z.boolean().default(false),
    synced: z.record(z.string(), agreementSchema).default({}),
    /** The personal settings as they were when this device and the cloud last agreed. */
    syncedSettings: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
    /** For each item that a proxy has refused, the size in bytes that was too large. */
    refusedSizes: z.record(z.string(), z.int()).default({}),
    /** Whether the player has answered the launcher's offer of cloud saves. */
    wasCloudOffered: z.boolean().default(false),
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

/** Whether a match is on a leaderboard, or will be sent to one. */
export function isRankedMatch(match: string): boolean {
  const { sent, isRanked } = account.getState();
  if (match in sent) return sent[match] === null;
  return isRanked && rankedAttempt(profile.getState(), match) !== undefined;
}

/** Joins this device to another's profile. */
export function adoptKey(key: string, name: string): void {
  if (key !== account.getState().key) account.update({ key, name, synced: {} });
  account.update({ isCloudOn: true, wasCloudOffered: true });
  tickets.update({ name });
}

export async function eraseAccount(site: string): Promise<void> {
  const { key, ownKeys } = account.getState();
  for (const secret of new Set([...ownKeys, key])) {
    try {
      if (secret !== null) await new ProfileApi(site, secret).erase();
    } catch (error) {
      if (!isApiError(error, 'unknown-profile')) throw error;
    }
  }
}

/** A refused name must not block saves and scores, so the previous name stays in use. */
export async function sendName(site: string): Promise<void> {
  const name = playerName();
  const { name: told, refusedName } = account.getState();
  if (name === told || name === refusedName?.name) return;
  try {
    await profileApi(site).rename(name);
    account.update({ name });
  } catch (error) {
    if (!isApiError(error, 'malformed')) throw error;
    account.update({ refusedName: { name, reason: error.message } });
  }
}

const oneAtATime = pLimit(1);

async function registerIfNew(site: string): Promise<void> {
  if (account.getState().key !== null) return;
  const { key } = await profileApi(site).register(GUEST_NAME);
  account.update(({ ownKeys }) => ({ key, ownKeys: [...ownKeys, key], name: GUEST_NAME, synced: {} }));
}

/** Runs a request as this profile, first registering it or sending its new name. */
export async function asProfile<Value>(
  site: string,
  work: (api: ProfileApi) => Promise<Value>,
): Promise<Value> {
  await oneAtATime(registerIfNew, site);
  try {
    await sendName(site);
    return await work(profileApi(site));
  } catch (error) {
    // It was deleted from another device. What is on this one stays.
    if (isApiError(error, 'unknown-profile')) account.update({ key: null, isCloudOn: false, synced: {} });
    throw error;
  }
}
