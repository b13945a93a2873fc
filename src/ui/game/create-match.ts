import { newRecord } from '../../engine/host/new-record';
import type { NewMatch } from '../../engine/host/new-record';
import { progressOf, saves } from '../../engine/storage/saves';
import type { GameDefinition } from './definition';

/** Stores a new match and returns its id. Throws an InputError for a bad setup or seed. */
export async function createMatch(game: GameDefinition, request: NewMatch): Promise<string> {
  const record = newRecord(game.rules, request, (setup) => game.titleFor(setup));
  await saves.write(record, progressOf(game.rules, record));
  return record.id;
}
