import { createContext, use } from 'react';
import type { ReactElement } from 'react';
import type { Match } from '../../engine/core/match';
import { choicesOf } from '../../engine/core/setup';
import { ShareLinkButton } from '../controls/ShareLinkButton';
import { absoluteLink, paths } from '../routes';
import { useGame } from './definition';
import type { GameDefinition } from './definition';

/** The path of the replay on show, if it is on the server. */
export const ReplayLinkContext = createContext<string | null>(null);

export function SeedLine({ match }: { match: Match }): ReactElement | null {
  const game = useGame();
  const { seed } = match.info;
  if (seed === null || game.share) return null;
  return (
    <p className="mt-2 text-center text-sm wrap-anywhere text-muted">
      Seed <bdi className="font-extrabold text-ink select-all">{seed}</bdi>
    </p>
  );
}

/** The standing so far, with a link that starts the same game. */
function challengeFrom({ rules, title }: GameDefinition, match: Match): { text: string; path: string } {
  const { seed, setup } = match.info;
  return {
    text: `${title}: ${match.snapshot().standing.summary}. Play the same game:`,
    path: paths.newMatch(rules.id, [['seed', seed ?? ''], ...choicesOf(rules, setup)]),
  };
}

export function ShareButton({ match }: { match: Match }): ReactElement | null {
  const game = useGame();
  const replayPath = use(ReplayLinkContext);
  if (match.info.seed === null && !game.share) return null;

  function link(): { text: string; url: string } {
    if (replayPath) return { text: `Watch this game of ${game.title}:`, url: absoluteLink(replayPath) };
    const { text, path } = game.share?.(match) ?? challengeFrom(game, match);
    return { text, url: absoluteLink(path) };
  }
  return <ShareLinkButton link={link}>Share</ShareLinkButton>;
}
