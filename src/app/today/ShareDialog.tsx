import { noop } from 'es-toolkit';
import { Copy, Download, Share2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useEffect, useEffectEvent, useState } from 'react';
import { copyText } from '../../ui/clipboard';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { toast } from '../../ui/feedback/notify';
import { download } from '../../ui/files';
import { absoluteLink, paths } from '../../ui/routes';
import type { DayResult } from './result-card';
import { cardPicture, cardText } from './result-card';

interface Picture {
  readonly file: File;
  readonly url: string;
}

/** Drawn before Share is pressed, since a share sheet must open in the press itself. */
function usePicture(result: DayResult): Picture | null {
  const [picture, setPicture] = useState<Picture | null>(null);
  const draw = useEffectEvent(() => cardPicture(result));
  const { day } = result;
  const text = cardText(result);
  useEffect(() => {
    const drawing = draw().then((blob) => {
      if (!blob) return '';
      const file = new File([blob], `todays-five-${day}.png`, { type: blob.type });
      const url = URL.createObjectURL(file);
      setPicture({ file, url });
      return url;
    });
    return () => void drawing.then((url) => URL.revokeObjectURL(url));
  }, [day, text]);
  return picture;
}

export function ShareDialog({ result, onClose }: { result: DayResult; onClose: () => void }): ReactElement {
  const picture = usePicture(result);
  const [isCopyRefused, setCopyRefused] = useState(false);
  const text = `${cardText(result)}\n${absoluteLink(paths.today())}`;
  const hasSheet = 'share' in navigator;

  function share(): void {
    const files = picture ? [picture.file] : [];
    // It rejects when the player closes the sheet, which needs no answer.
    navigator.share(navigator.canShare({ files }) ? { text, files } : { text }).catch(noop);
  }

  async function copy(): Promise<void> {
    if (await copyText(text)) toast('Your result is copied.');
    else setCopyRefused(true);
  }

  const footer = (
    <>
      {hasSheet && (
        <Button look="primary" data-focus-first className="w-full text-lg short:w-auto" onClick={share}>
          <Share2 /> Share
        </Button>
      )}
      <Button look={hasSheet ? 'plain' : 'primary'} data-focus-first onClick={() => void copy()}>
        <Copy /> Copy text
      </Button>
      <Button
        disabled={!picture}
        onClick={() => picture && download(picture.file.name, picture.file, picture.file.type)}
      >
        <Download /> Save picture
      </Button>
    </>
  );

  return (
    <Dialog opensByItself title="Your card" footer={footer} onClose={onClose}>
      {isCopyRefused ? (
        <>
          <p className="mb-2 text-sm text-muted">
            This browser does not let the page copy. Select the text instead.
          </p>
          <p className="rounded-xl bg-page p-2 whitespace-pre-line wrap-anywhere select-all">{text}</p>
        </>
      ) : (
        <img
          src={picture?.url}
          alt={cardText(result)}
          className="mx-auto aspect-square w-full rounded-2xl short:w-44"
        />
      )}
    </Dialog>
  );
}
