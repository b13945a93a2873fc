import { union } from 'es-toolkit';
import type { Game, Rules } from '../core/contract';
import { hashOf } from '../core/hash';
import { replay } from '../core/record';
import type { GameRecord } from '../core/record';
import { checkRecordSize, parseRecordFile, readRecord } from '../core/record-reader';
import { newId } from '../match/new-record';
import { importedSaves, progressOf } from './saves';
import type { Saves } from './saves';

function playOf({ setup, seed, moves }: GameRecord): string {
  return hashOf({ setup, seed, moves });
}

function isSamePlay(rules: Rules, stored: unknown, record: GameRecord): boolean {
  try {
    return playOf(readRecord(rules, stored)) === playOf(record);
  } catch {
    return false;
  }
}

/** Checks a file, stores it without replacing anything, and returns the id to open. */
export async function importSave<G extends Game>(saves: Saves, rules: Rules<G>, file: Blob): Promise<string> {
  checkRecordSize(file.size);
  const { decodeText } = await import('./decode-text');
  const text = await decodeText(new Uint8Array(await file.arrayBuffer()));
  const record = readRecord(rules, parseRecordFile(text));
  replay(rules, record);

  const stored = await saves.load(record.id);
  if (stored && isSamePlay(rules, stored, record)) return record.id;
  const id = stored ? newId() : record.id;
  importedSaves.update(({ ids }) => ({ ids: union(ids, [id]) }));
  await saves.write({ ...record, id, revision: 0 }, progressOf(rules, record));
  return id;
}
