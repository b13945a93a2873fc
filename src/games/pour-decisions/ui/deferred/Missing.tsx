import { LoaderCircle, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { CHECK_CONNECTION, reloadIfConnected } from '../../../../ui/feedback/failed-downloads';
import type { Trouble } from './defer';

export const TROUBLES: Readonly<Record<Trouble, string>> = {
  slow: 'This is slow to load',
  failed: 'This could not be loaded',
};

interface Props {
  readonly trouble?: Trouble;
  /** For a panel that the player can play on without. */
  readonly onClose?: () => void;
}

/** Stands in for a screen whose code is on its way, or could not be fetched. */
export function Missing({ trouble, onClose }: Props): ReactElement {
  if (!trouble) {
    return (
      <p
        role="status"
        className="pointer-events-none fixed top-1/2 left-1/2 z-50 flex -translate-1/2 animate-fade items-center gap-2 rounded-full bg-ink px-3.5 py-1.5 text-sm text-page [animation-delay:200ms]"
      >
        <LoaderCircle className="size-4 animate-spin" /> Loading
      </p>
    );
  }
  const footer = (
    <Button look="primary" data-focus-first onClick={() => void reloadIfConnected()}>
      <RotateCcw /> Try again
    </Button>
  );
  return (
    <Dialog title={TROUBLES[trouble]} footer={footer} onClose={onClose}>
      <p className="text-muted">{CHECK_CONNECTION}</p>
    </Dialog>
  );
}
