import type { ReactElement } from 'react';
import { Dialog } from '../../../../ui/controls/Dialog';
import { turnOf } from '../../rules/board';
import { SIDE_NAMES } from '../../rules/words';
import { StartButtons } from '../computer/StartButtons';
import { ClockGrid } from '../home/ClockGrid';

export function PlayFromHere({ fen, onClose }: { fen: string; onClose: () => void }): ReactElement {
  return (
    <Dialog title="Play from here" footer={<StartButtons fen={fen} />} onClose={onClose}>
      <p className="mb-2 text-muted">{SIDE_NAMES[turnOf(fen)]} is to move.</p>
      <ClockGrid />
    </Dialog>
  );
}
