import { noop } from 'es-toolkit';
import { asProfile } from '../../engine/career/account';
import type { BoardKind } from '../../engine/career/career';
import { ALL_TIME, dailySeed, kindOf } from '../../engine/career/contest';
import type { Period } from '../../engine/career/contest';
import { profile } from '../../engine/career/profile';
import { InputError } from '../../engine/core/errors';
import { callApi } from '../../engine/net/http';
import { currentDay, serverClock } from '../../engine/net/server-clock';
import { createMatch, openNewMatch } from '../play/create-match';
import type { GameDefinition } from '../play/definition';
import { SITE } from '../site';

/** A daily can be played offline, so the server's date is not waited for long. */
const DATE_TIMEOUT_MS = 2000;

async function checkedDay(): Promise<string> {
  const isKnown = serverClock.getState().offsetMs !== null;
  if (!isKnown) await callApi(SITE, 'server', { timeoutMs: DATE_TIMEOUT_MS }).catch(noop);
  return currentDay();
}

async function createAttempt(game: GameDefinition, period: Period): Promise<string> {
  const { id } = game.rules;
  const { contest } = game.career;
  if (!contest) throw new InputError('This game has no leaderboards.');
  const isDaily = period !== ALL_TIME;
  const match = await createMatch(game, {
    seed: isDaily ? dailySeed(period) : await asProfile(SITE, (api) => api.issueSeed(id)),
    setup: contest.setupFor(kindOf(period)),
    players: [{ name: 'You' }, ...contest.rivals],
    title: isDaily ? `Daily of ${period}` : 'Ranked game',
  });
  profile.update(({ attempts }) => ({
    attempts: [...attempts, { match, game: id, period, at: Date.now() }],
  }));
  return match;
}

/** Starts a game on the contest's fixed setup: today's daily, or one on a seed that the server issues. */
export function startAttempt(game: GameDefinition, kind: BoardKind): void {
  openNewMatch(game, async () => createAttempt(game, kind === 'daily' ? await checkedDay() : ALL_TIME));
}

/** Starts another game for the same board. A daily is then practice, but finishing it still extends the streak. */
export function repeatAttempt(game: GameDefinition, period: Period): void {
  openNewMatch(game, () => createAttempt(game, period), { replace: true });
}
