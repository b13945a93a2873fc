import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { useGame } from '../../../../ui/game/definition';
import { startMatch } from '../../../../ui/game/match-actions';
import { turnOf } from '../../rules/board';
import { SIDE_NAMES } from '../../rules/words';
import { ClockGrid } from '../home/ClockGrid';
import { chosenMatch } from '../new-game';

export function PlayFromHere({ fen, onClose }: { fen: string; onClose: () => void }): ReactElement {
  const game = useGame();
  const footer = (
    <Button look="primary" data-focus-first onClick={() => startMatch(game, chosenMatch(fen))}>
      <Play /> Start, {SIDE_NAMES[turnOf(fen)]} to move
    </Button>
  );
  return (
    <Dialog title="Play from here" footer={footer} onClose={onClose}>
      <ClockGrid />
    </Dialog>
  );
}
