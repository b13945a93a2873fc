import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../../ui/controls/Button';
import { newGame } from '../new-game';
import { controlLabel, isSameControl, paceOf, PRESETS } from '../time-controls';
import { CustomClockDialog } from './CustomClockDialog';

interface TileProps {
  readonly time: string;
  readonly pace: string;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
}

function Tile({ time, pace, isChosen, onChoose }: TileProps): ReactElement {
  const ring = isChosen ? 'bg-page text-accent ring-2 ring-accent ring-inset' : '';
  return (
    <Button
      aria-pressed={isChosen}
      className={`min-h-12 flex-col gap-0 px-1 py-1 lg:min-h-15 ${ring}`}
      onClick={onChoose}
    >
      <span className="leading-tight lg:text-lg">{time}</span>{' '}
      <span className="text-xs font-semibold text-muted">{pace}</span>
    </Button>
  );
}

/** Chooses the time control of the next game. */
export function ClockGrid(): ReactElement {
  const { clocks } = useStore(newGame);
  const [isCustomising, setCustomising] = useState(false);
  const preset = PRESETS.find(
    (control) => clocks && isSameControl(control, clocks.w) && isSameControl(control, clocks.b),
  );
  const custom = clocks && !preset ? [...new Set([clocks.w, clocks.b].map(controlLabel))].join(' / ') : null;

  return (
    <div role="group" aria-label="Time control" className="grid grid-cols-3 gap-1.5 short:grid-cols-5">
      <Tile
        time="No clock"
        pace="Untimed"
        isChosen={!clocks}
        onChoose={() => newGame.update({ clocks: null })}
      />
      {PRESETS.map((control) => (
        <Tile
          key={controlLabel(control)}
          time={controlLabel(control)}
          pace={paceOf(control)}
          isChosen={control === preset}
          onChoose={() => newGame.update({ clocks: { w: control, b: control } })}
        />
      ))}
      <Tile
        time="Custom"
        pace={custom ?? 'Any times'}
        isChosen={custom !== null}
        onChoose={() => setCustomising(true)}
      />
      {isCustomising && <CustomClockDialog onClose={() => setCustomising(false)} />}
    </div>
  );
}
