import { messageOf } from '../../engine/core/errors';
import { newRecord } from '../../engine/match/new-record';
import type { NewMatch } from '../../engine/match/new-record';
import { progressOf, saves } from '../../engine/storage/saves';
import { sayRefused } from '../feedback/notify';
import { goTo, paths } from '../routes';
import type { GameDefinition } from './definition';

const PAGE_CHANGE_MS = 150;

/** Stores a new match and returns its id. Throws an InputError for a bad setup or seed. */
export async function createMatch(game: GameDefinition, request: NewMatch): Promise<string> {
  const record = newRecord(game.rules, request, (setup) => game.titleFor(setup));
  await saves.write(record, progressOf(game.rules, record));
  return record.id;
}

let isOpening = false;

/** Goes to the match that `create` stores. A second press meanwhile starts no second match. */
export function openNewMatch(
  game: GameDefinition,
  create: () => Promise<string>,
  { replace = false } = {},
): void {
  if (isOpening) return;
  isOpening = true;
  create()
    .then((id) => goTo(paths.play(game.rules.id, id), { replace }))
    .catch((error: unknown) => sayRefused(messageOf(error)))
    // The old page stays for a moment after the address has changed.
    .finally(() => setTimeout(() => (isOpening = false), PAGE_CHANGE_MS));
}
