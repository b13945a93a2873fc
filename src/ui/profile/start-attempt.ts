import { ALL_TIME, dailySeed, kindOf } from '../../engine/core/contest';
import type { Period } from '../../engine/core/contest';
import { messageOf } from '../../engine/core/errors';
import { asProfile } from '../../engine/profile/account';
import { profile } from '../../engine/profile/profile';
import { sayRefused } from '../feedback/notify';
import type { GameDefinition } from '../game/definition';
import { createMatch } from '../game/match-actions';
import { goTo, paths } from '../routes';
import { SITE } from '../site';

async function begin(game: GameDefinition, period: Period): Promise<void> {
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
  goTo(paths.play(id, match));
}

/** Starts a game on the contest's fixed setup: a day's daily, or one on a seed that the server issues. */
export function startAttempt(game: GameDefinition, period: Period): void {
  begin(game, period).catch((error: unknown) => sayRefused(messageOf(error)));
}
