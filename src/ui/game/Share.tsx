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

export function SeedLine({ match }: { match: Match }): ReactElement | null {
  const { seed } = match.info;
  if (seed === null) return null;
  return (
    <p className="mt-2 text-center text-sm wrap-anywhere text-muted">
      Seed <bdi className="font-extrabold text-ink select-all">{seed}</bdi>
    </p>
  );
}

/** Shares the standing so far, with a link that starts the same game. */
export function ShareButton({ match }: { match: Match }): ReactElement | null {
  const { rules, title } = useGame();
  const [isShowingLink, setShowingLink] = useState(false);
  const { seed, setup } = match.info;
  if (seed === null) return null;
  const url = absoluteLink(paths.newMatch(rules.id, [['seed', seed], ...choicesOf(rules, setup)]));

  async function share(): Promise<void> {
    const text = `${title}: ${match.snapshot().standing.summary}. Play the same game:`;
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
      // It rejects when the player closes the sheet, which needs no answer.
      await navigator.share({ text, url }).catch(() => undefined);
    } else if (await copyText(`${text} ${url}`)) {
      toast('Copied, with a link that starts the same game.');
    } else {
      setShowingLink(true);
    }
  }

  return (
    <>
      <Button onClick={() => void share()}>
        <Share2 /> Share
      </Button>
      {isShowingLink && (
        <Dialog title="Share" onClose={() => setShowingLink(false)}>
          <TextField
            readOnly
            data-focus-first
            label="Copy this link, which starts the same game"
            value={url}
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
