import * as z from 'zod';
import { clip, MAX_TITLE_LENGTH } from '../core/limits';
import { RECORD_FORMAT } from '../core/record';
import type { GameRecord } from '../core/record';
import { newId } from '../host/new-record';
import type { Progress } from '../storage/database';
import type { Saves } from '../storage/saves';

/** Only what storing and listing need. The rest is checked by its game when the save is opened. */
export const packedSaveSchema = z.object({
  progress: z.object({ summary: z.string(), finished: z.boolean() }),
  record: z.looseObject({
    format: z.literal(RECORD_FORMAT),
    id: z.string().regex(/^[\w-]{1,64}$/),
    game: z.string(),
    title: z.string(),
    hash: z.string(),
    updatedAt: z.string(),
    players: z.array(z.looseObject({ name: z.string() })),
    moves: z.array(z.unknown()),
  }),
});

/** A save on its way between devices. */
export interface PackedSave {
  readonly progress: Progress;
  readonly record: GameRecord;
}

export function readPackedSave(value: unknown): PackedSave | null {
  return packedSaveSchema.safeParse(value).success ? (value as PackedSave) : null;
}

/** The same for two copies of a save, unless one has been played on or renamed. */
export function fingerprintOf(
  { hash, title }: Pick<GameRecord, 'hash' | 'title'>,
  moveCount: number,
): string {
  return `${hash} ${moveCount} ${title}`;
}

/** Stores a save beside the one that has its id, with a note in its title. */
export async function keepBeside(
  saves: Saves,
  { record, progress }: PackedSave,
  note: string,
): Promise<void> {
  const title = `${clip(record.title, MAX_TITLE_LENGTH - note.length - 3)} (${note})`;
  const written = await saves.write({ ...record, id: newId(), revision: 0, title }, progress);
  if (written !== 'stored') throw new Error('This browser has no room for another save.');
}
