import { noop } from 'es-toolkit';
import type { BoardKind } from '../../engine/core/career';
import { ALL_TIME, dailySeed, kindOf } from '../../engine/core/contest';
import type { Period } from '../../engine/core/contest';
import { messageOf } from '../../engine/core/errors';
import { callApi } from '../../engine/net/http';
import { currentDay, serverClock } from '../../engine/net/server-clock';
import { asProfile } from '../../engine/profile/account';
import { profile } from '../../engine/profile/profile';
import { sayRefused } from '../feedback/notify';
import { createMatch } from '../game/create-match';
import type { GameDefinition } from '../game/definition';
import { goTo, paths } from '../routes';
import { SITE } from '../site';

/** A daily can be played offline, so the server's date is not waited for long. */
const DATE_TIMEOUT_MS = 2000;

async function checkedDay(): Promise<string> {
  const isKnown = serverClock.getState().offsetMs !== null;
  if (!isKnown) await callApi(SITE, 'server', { timeoutMs: DATE_TIMEOUT_MS }).catch(noop);
  return currentDay();
}

async function begin(game: GameDefinition, period: Period, replace: boolean): Promise<void> {
  const { id } = game.rules;
  const { contest } = game.career;
  if (!contest) return;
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
  goTo(paths.play(id, match), { replace });
}

/** Starts a game on the contest's fixed setup: today's daily, or one on a seed that the server issues. */
export function startAttempt(game: GameDefinition, kind: BoardKind): void {
  const period = kind === 'daily' ? checkedDay() : Promise.resolve(ALL_TIME);
  period.then((known) => begin(game, known, false)).catch((error: unknown) => sayRefused(messageOf(error)));
}

/** Starts another game for the same board. A daily is then practice, but finishing it still extends the streak. */
export function repeatAttempt(game: GameDefinition, period: Period): void {
  begin(game, period, true).catch((error: unknown) => sayRefused(messageOf(error)));
}
