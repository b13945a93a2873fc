import { isEqual } from 'es-toolkit';
import * as z from 'zod';
import { InputError } from '../../core/errors';
import { hashOf } from '../../core/hash';
import { clip, MAX_TITLE_LENGTH } from '../../core/limits';
import { RECORD_FORMAT } from '../../core/record';
import type { GameRecord } from '../../core/record';
import type { Progress } from '../../storage/database';
import type { Saves } from '../../storage/saves';

/** Only what storing and listing need. The rest is checked by its game when the save is opened. */
export const packedSaveSchema = z.object({
  progress: z.object({ summary: z.string(), finished: z.boolean(), isAside: z.boolean().optional() }),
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

/**
 * Whether `whole` has all the play of `part`. A run of ticks is lengthened in place, so if `whole` is known to
 * come from `part`, their entries may differ at the end of `part`.
 */
export function containsPlay(whole: GameRecord, part: GameRecord, isSuccessor = false): boolean {
  const compared = part.moves.length - (isSuccessor ? 1 : 0);
  return (
    whole.moves.length >= part.moves.length &&
    isEqual([whole.seed, whole.setup], [part.seed, part.setup]) &&
    isEqual(whole.moves.slice(0, compared), part.moves.slice(0, compared))
  );
}

/** Stores a save beside the one that has its id, with a note in its title. False if it was kept already. */
export async function keepBeside(
  saves: Saves,
  { record, progress }: PackedSave,
  note: string,
): Promise<boolean> {
  // The id comes from the play, so that keeping one version twice, or on two devices, makes one copy.
  const id = hashOf([record.id, record.moves]).slice(0, 20);
  if ((await saves.revisionOf(id)) !== undefined) return false;
  const title = `${clip(record.title, MAX_TITLE_LENGTH - note.length - 3)} (${note})`;
  const written = await saves.write({ ...record, id, revision: 0, title }, progress);
  if (written !== 'stored') throw new InputError('This browser has no room for another save.');
  return true;
}
