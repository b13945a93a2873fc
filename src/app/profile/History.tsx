import { Film } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { isRankedMatch } from '../../engine/career/account';
import { rankedAttempt } from '../../engine/career/profile';
import type { Profile, Result } from '../../engine/career/profile';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Card } from '../../ui/online/Card';
import { useSaves } from '../../ui/play/home/use-saves';
import { paths } from '../../ui/routes';

const PAGE_SIZE = 6;
const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

function verdictOf({ share }: Result): string | null {
  if (share === null) return null;
  if (share === 0) return 'Lost';
  return share === 1 ? 'Won' : 'Drawn';
}

function firstAttemptLabel(match: string): string {
  return isRankedMatch(match) ? 'Ranked' : 'Not ranked';
}

interface Props {
  readonly game: string;
  readonly profile: Profile;
  readonly results: readonly Result[];
  /** Whether the game has leaderboards, so that a result is either ranked or practice. */
  readonly isContested: boolean;
}

export function History({ game, profile, results, isContested }: Props): ReactElement {
  const [shown, setShown] = useState(PAGE_SIZE);
  const saved = new Set(useSaves(game)?.map(({ id }) => id));
  return (
    <Card title="History">
      <ol className="flex flex-col gap-1.5">
        {results
          .toReversed()
          .slice(0, shown)
          .map((result) => {
            const { match, summary, mode, at } = result;
            const standing = rankedAttempt(profile, match) ? firstAttemptLabel(match) : 'Practice';
            const facts = [
              verdictOf(result),
              !summary.startsWith(mode) && mode,
              isContested && standing,
              WHEN.format(at),
            ];
            return (
              <li key={match} className="flex min-h-13 items-center gap-2 rounded-2xl bg-page py-1 pr-1 pl-3">
                <p className="min-w-0 grow leading-tight">
                  {summary}
                  <span className="block text-xs text-muted">{facts.filter(Boolean).join(' · ')}</span>
                </p>
                {saved.has(match) && (
                  <LinkButton
                    to={`${paths.watch(game, match)}?from=profile`}
                    className="shrink-0 px-3 text-sm"
                  >
                    <Film /> Watch
                  </LinkButton>
                )}
              </li>
            );
          })}
      </ol>
      {results.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown + 3 * PAGE_SIZE)}>
          Show older games
        </Button>
      )}
    </Card>
  );
}
