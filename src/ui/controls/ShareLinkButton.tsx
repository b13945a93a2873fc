import { Share2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { copyText } from '../clipboard';
import { toast } from '../feedback/notify';
import { Button } from './Button';
import type { ButtonProps } from './Button';
import { Dialog } from './Dialog';
import { TextField } from './TextField';

interface Props extends Omit<ButtonProps, 'onClick'> {
  readonly link: () => { readonly text: string; readonly url: string };
}

/** Offers a link through a phone's share sheet, or the clipboard, or else shows it to be copied by hand. */
export function ShareLinkButton({ link, children, ...rest }: Props): ReactElement {
  const [linkOnShow, setLinkOnShow] = useState<string | null>(null);

  async function share(): Promise<void> {
    const { text, url } = link();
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
      <Button {...rest} onClick={() => void share()}>
        <Share2 /> {children}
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
