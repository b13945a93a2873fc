import type { ReactElement } from 'react';
import { use } from 'react';
import { dailySeed } from '../../../engine/career/contest';
import { choicesOf } from '../../../engine/core/setup';
import type { Match } from '../../../engine/match/match';
import { currentDay } from '../../../engine/net/server-clock';
import type { ButtonProps } from '../../controls/Button';
import { ShareLinkButton } from '../../controls/ShareLinkButton';
import { absoluteLink, paths } from '../../routes';
import type { GameDefinition } from '../definition';
import { useGame, type Challenge } from '../definition';
import { ReplayContext } from './replay-context';

export function SeedLine({ match }: { match: Match }): ReactElement | null {
  const game = useGame();
  const { seed } = match.info;
  if (seed === null || game.share?.(match) !== undefined) return null;
  return (
    <p className="mt-2 text-center text-sm wrap-anywhere text-muted">
      Seed <bdi className="font-extrabold text-ink select-all">{seed}</bdi>
    </p>
  );
}

/** It leads to the daily's page, since only a game that is started there is ranked. */
export function dailyChallenge({ rules, title }: GameDefinition, day: string, result: string): Challenge {
  return { text: `${title} daily, ${day}: ${result}.`, path: paths.daily(rules.id) };
}

/** The standing so far, with a link that starts the same game. */
function challengeFrom(game: GameDefinition, match: Match): Challenge {
  const { rules, title, career } = game;
  const { seed, setup, rulesVersion } = match.info;
  const { summary } = match.snapshot().standing;
  const today = currentDay();
  if (career.contest && seed === dailySeed(today)) return dailyChallenge(game, today, summary);
  return {
    text: `${title}: ${summary}. Play the same game:`,
    path: paths.newMatch(rules.id, [
      ['seed', seed ?? ''],
      ['edition', String(rulesVersion)],
      ...choicesOf(rules, setup),
    ]),
  };
}

export function ShareButton({
  match,
  ...buttonProps
}: { match: Match } & Omit<ButtonProps, 'onClick'>): ReactElement | null {
  const game = useGame();
  const replayPath = use(ReplayContext)?.link;
  const own = game.share?.(match);
  if (own === null || (match.info.seed === null && !own)) return null;

  function link(): { text: string; url: string } {
    if (replayPath) return { text: `Watch this game of ${game.title}:`, url: absoluteLink(replayPath) };
    const { text, path } = game.share?.(match) ?? challengeFrom(game, match);
    return { text, url: absoluteLink(path) };
  }
  return (
    <ShareLinkButton link={link} {...buttonProps}>
      Share
    </ShareLinkButton>
  );
}
