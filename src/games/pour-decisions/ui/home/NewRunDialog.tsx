import { useState } from 'react';
import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { useGame } from '../../../../ui/game/definition';
import { startMatch } from '../../../../ui/game/match-actions';
import { SeedField, typedSeed } from '../../../../ui/game/SeedField';

export function NewRunDialog({ onClose }: { onClose: () => void }): ReactElement {
  const game = useGame();
  const [seed, setSeed] = useState('');
  const footer = (
    <Button
      look="primary"
      data-focus-first
      onClick={() => startMatch(game, { setup: {}, seed: typedSeed(seed) })}
    >
      Begin
    </Button>
  );
  return (
    <Dialog title="Set up a run" footer={footer} onClose={onClose}>
      <SeedField value={seed} onChange={setSeed} />
    </Dialog>
  );
}
