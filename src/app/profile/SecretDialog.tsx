import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { wordsOfSecret } from '../../engine/career/cloud/secret-words';
import { copyText } from '../../ui/clipboard';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { ShareLinkButton } from '../../ui/controls/ShareLinkButton';
import { toast } from '../../ui/feedback/notify';
import { api } from '../../ui/online/api';
import { LoopbackNote } from '../../ui/online/lobby/LoopbackNote';
import { QrCode } from '../../ui/online/lobby/QrCode';
import { reachableLink } from '../../ui/online/lobby/reachable-link';
import { usePolled } from '../../ui/online/use-polled';
import { paths } from '../../ui/routes';

async function copyWords(words: readonly string[]): Promise<void> {
  const isCopied = await copyText(words.join(' '));
  toast(isCopied ? 'The words are copied.' : 'This browser cannot copy. Select the words instead.');
}

export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }): ReactElement {
  const { value: server } = usePolled(
    () => api.server(),
    () => true,
  );
  const url = reachableLink(paths.link(secret), server?.lanUrl ?? null);
  const words = wordsOfSecret(secret);
  return (
    <Dialog scrolls title="Your secret" width="medium" onClose={onClose}>
      <div className="flex flex-col gap-3">
        <p className="text-sm text-muted">
          Write these words down. Type them under Profile on any device to get your games back. Whoever has
          them can read, change and delete your profile.
        </p>
        <ol
          aria-label="Secret words"
          className="grid list-inside list-decimal grid-cols-[repeat(auto-fill,minmax(6rem,1fr))] gap-x-1 rounded-2xl bg-page p-3 text-sm font-bold select-text marker:font-normal marker:text-muted"
        >
          {[...words.entries()].map(([place, word]) => (
            <li key={place}>{word}</li>
          ))}
        </ol>
        <div className="flex flex-wrap items-center justify-center gap-3">
          <QrCode text={url} className="size-36" />
          <div className="flex grow basis-36 flex-col gap-2 *:px-2">
            <p className="text-sm text-muted">Or scan this on your other device.</p>
            <Button onClick={() => void copyWords(words)}>
              <Copy /> Copy the words
            </Button>
            <ShareLinkButton link={() => ({ text: 'My Pentacade profile:', url })}>
              Share the link
            </ShareLinkButton>
          </div>
        </div>
        {server && <LoopbackNote lanUrl={server.lanUrl} />}
      </div>
    </Dialog>
  );
}
