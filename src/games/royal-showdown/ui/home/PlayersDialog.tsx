import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { clip, MAX_NAME_LENGTH } from '../../../../engine/core/limits';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { TextField } from '../../../../ui/controls/TextField';
import { Toggle } from '../../../../ui/controls/Toggle';
import { newGame } from '../new-game';
import { OrientationChoice } from '../Settings';
import { ClockGrid } from './ClockGrid';

export function PlayersDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { white, black, takebacks } = useStore(newGame);
  const footer = (
    <Button look="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Clock and players" footer={footer} onClose={onClose}>
      <div className="flex flex-col gap-3 short:gap-2">
        <h3 className="heading -mb-1.5">Minutes each + seconds a move</h3>
        <ClockGrid />
        <div className="grid grid-cols-2 gap-2">
          <TextField
            label="White"
            placeholder="Player 1"
            value={white}
            onChange={(name) => newGame.update({ white: clip(name, MAX_NAME_LENGTH) })}
          />
          <TextField
            label="Black"
            placeholder="Player 2"
            value={black}
            onChange={(name) => newGame.update({ black: clip(name, MAX_NAME_LENGTH) })}
          />
        </div>
        <OrientationChoice />
        <Toggle
          label="Allow undo and redo"
          checked={takebacks}
          onChange={(value) => newGame.update({ takebacks: value })}
        />
      </div>
    </Dialog>
  );
}
