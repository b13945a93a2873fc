import * as z from 'zod';
import { firstIssue, InputError } from '../core/errors';
import { decodeText } from '../storage/decode-text';
import { saves } from '../storage/saves';
import { eraseStoredValues, readStoredValues, writeStoredValues } from '../storage/stored-value';
import { account } from './account';
import { containsPlay, keepBeside, packedSaveSchema } from './cloud/packed-save';
import type { PackedSave } from './cloud/packed-save';
import { isProgress, mergeProgress } from './merge';
import { profileSchema } from './profile';
import { telemetry } from './telemetry';

const PROFILE_FORMAT = 'pentacade-profile';
const PROFILE_VERSION = 1;
const MAX_PROFILE_BYTES = 200_000_000;

/** What a game keeps outside its saves and stored values. */
export interface GameFiles {
  pack(): Promise<unknown>;
  /** Checks what was packed, and returns the function that adds it. Throws an InputError. */
  prepare(packed: unknown): () => Promise<void>;
  erase(): Promise<void>;
}

export type FilesByGame = ReadonlyMap<string, GameFiles>;

const headingSchema = z.object({ format: z.literal(PROFILE_FORMAT), formatVersion: z.int().min(1) });
const bodySchema = z.object({
  // One damaged result would spoil the whole list that it is merged into.
  values: z.object({ profile: profileSchema.loose().optional() }).catchall(z.record(z.string(), z.unknown())),
  saves: z.array(packedSaveSchema),
  belongings: z.record(z.string(), z.unknown()),
});

export async function exportProfile(games: FilesByGame): Promise<string> {
  const packed = await Promise.all((await saves.list()).map(({ id }) => saves.pack(id)));
  const belongings = await Promise.all(
    [...games].map(async ([id, game]) => [id, await game.pack()] as const),
  );
  return JSON.stringify({
    format: PROFILE_FORMAT,
    formatVersion: PROFILE_VERSION,
    values: readStoredValues(() => true),
    saves: packed.filter((save) => save !== undefined),
    belongings: Object.fromEntries(belongings),
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const isOurs = text.includes(PROFILE_FORMAT);
    throw new InputError(
      isOurs ? 'This profile is damaged: it is cut short.' : 'This is not a Pentacade profile.',
    );
  }
}

export function readProfileFile(text: string): z.infer<typeof bodySchema> {
  const data = parseJson(text.trim());
  const heading = headingSchema.safeParse(data);
  if (!heading.success)
    throw new InputError('This is not a Pentacade profile. A single save is imported in its game.');
  if (heading.data.formatVersion > PROFILE_VERSION) {
    throw new InputError(`This profile is from a newer Pentacade (format ${heading.data.formatVersion}).`);
  }
  const body = bodySchema.safeParse(data);
  if (!body.success) throw new InputError(`This profile is damaged (${firstIssue(body.error)}).`);
  return body.data;
}

async function addSave(save: PackedSave): Promise<void> {
  const { record, progress } = save;
  const here = await saves.pack(record.id);
  // One that an earlier import could not store is only in memory, and is written again.
  if (here && (await saves.revisionOf(record.id)) !== undefined) {
    if (!containsPlay(here.record, record)) await keepBeside(saves, save, 'imported');
    return;
  }
  if ((await saves.write({ ...record, revision: 0 }, progress)) !== 'stored') {
    throw new InputError(
      'This browser has no room for all the saves. Free some space, and import the file again.',
    );
  }
}

/** Whether this device keeps a value of its own: each holds a secret that could not be got back. */
function isKept(name: string, here: Readonly<Record<string, object>>): boolean {
  if (name === 'account') return account.getState().key !== null;
  if (name === 'telemetry') return telemetry.getState().source !== null;
  return name === 'online' && name in here;
}

function addValues(values: Readonly<Record<string, object | undefined>>): void {
  const here = readStoredValues(() => true);
  const { isCloudOn, isRanked } = account.getState();
  const { isOn } = telemetry.getState();
  // Importing a file must not give consent to sending data.
  const consents: Record<string, object> = {
    account: { isCloudOn, ...(!isRanked && { isRanked }) },
    telemetry: { isOn },
  };
  const added = Object.entries(values)
    .filter(([name]) => !isKept(name, here))
    .map(([name, value]): [string, unknown] => [
      name,
      isProgress(name) ? mergeProgress(here[name], value) : { ...value, ...consents[name] },
    ]);
  writeStoredValues(Object.fromEntries(added));
}

/** Adds a file to what is here: progress merges, preferences are replaced, and no save is. Returns its saves' count. */
export async function importProfile(
  file: Blob,
  games: FilesByGame,
  onProgress?: (done: number, total: number) => void,
): Promise<number> {
  if (file.size > MAX_PROFILE_BYTES) {
    throw new InputError(`This file is too large for a profile: the limit is ${MAX_PROFILE_BYTES / 1e6} MB.`);
  }
  const body = readProfileFile(await decodeText(new Uint8Array(await file.arrayBuffer())));
  const additions = [...games].flatMap(([id, game]) =>
    id in body.belongings ? [game.prepare(body.belongings[id])] : [],
  );

  addValues(body.values);

  for (const [index, save] of body.saves.entries()) {
    onProgress?.(index, body.saves.length);
    await addSave(save as unknown as PackedSave);
  }
  for (const add of additions) await add();
  return body.saves.length;
}

/** Everything that the arcade keeps in this browser. */
export async function eraseDevice(games: FilesByGame): Promise<void> {
  for (const { id } of await saves.list()) await saves.remove(id);
  for (const game of games.values()) await game.erase();
  eraseStoredValues();
}
