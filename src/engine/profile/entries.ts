import { ApiError } from '../net/http';
import { saves } from '../storage/saves';
import { account, asProfile, unsentAttempts } from './account';
import type { Attempt } from './profile';

async function send(site: string, { game, match }: Attempt): Promise<void> {
  const save = await saves.pack(match);
  // It was played on another device, which sends it.
  if (!save?.progress.finished) return;
  const refusal = await asProfile(site, (api) => api.submit(game, save.record)).then(
    () => null,
    (error: unknown) => {
      const isFinal = error instanceof ApiError && ['illegal', 'forbidden', 'too-large'].includes(error.kind);
      if (isFinal) return error.message;
      throw error;
    },
  );
  account.update(({ sent }) => ({ sent: { ...sent, [match]: refusal } }));
}

let sending: Promise<unknown> = Promise.resolve();

/** Sends the finished attempts that the server has not answered yet. Rejects if it cannot be reached. */
export function sendEntries(site: string): Promise<void> {
  const round = sending.then(async () => {
    for (const attempt of unsentAttempts()) await send(site, attempt);
  });
  sending = round.catch(() => undefined);
  return round;
}
