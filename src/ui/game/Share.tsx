import { Share2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import type { Match } from '../../engine/core/match';
import { choicesOf } from '../../engine/core/setup';
import { copyText } from '../clipboard';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { TextField } from '../controls/TextField';
import { toast } from '../feedback/notify';
import { absoluteLink, paths } from '../routes';
import { useGame } from './definition';
import type { GameDefinition } from './definition';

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
  const [linkOnShow, setLinkOnShow] = useState<string | null>(null);
  if (match.info.seed === null && !game.share) return null;

  async function share(): Promise<void> {
    const { text, path } = game.share?.(match) ?? challengeFrom(game, match);
    const url = absoluteLink(path);
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
      // It rejects when the player closes the sheet, which needs no answer.
      await navigator.share({ text, url }).catch(() => undefined);
    } else if (await copyText(`${text} ${url}`)) {
      toast('The link is copied.');
    } else {
      setLinkOnShow(url);
    }
  }

  return (
    <>
      <Button onClick={() => void share()}>
        <Share2 /> Share
      </Button>
      {linkOnShow && (
        <Dialog title="Share" onClose={() => setLinkOnShow(null)}>
          <TextField
            readOnly
            data-focus-first
            label="Copy this link"
            value={linkOnShow}
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
