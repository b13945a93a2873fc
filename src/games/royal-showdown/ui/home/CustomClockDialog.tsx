import { range } from 'es-toolkit';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { bestBy, itemAt } from '../../../../engine/core/arrays';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { Slider } from '../../../../ui/controls/Slider';
import { Toggle } from '../../../../ui/controls/Toggle';
import type { TimeControl } from '../../rules/types';
import { newGame } from '../new-game';
import { clocksLabel, isSameControl } from '../time-controls';

const MINUTES = [
  0.25,
  0.5,
  0.75,
  1,
  1.5,
  ...range(19).map((index) => index + 2),
  25,
  30,
  40,
  45,
  60,
  75,
  90,
  120,
  150,
  180,
];
const TIMES = MINUTES.map((minutes) => minutes * 60);
const INCREMENTS = [...range(21), 25, 30, 45, 60, 90, 120, 180];
const FIRST_OFFER: TimeControl = { seconds: 600, increment: 5 };

function durationText(seconds: number): string {
  return seconds < 60 || seconds % 60 !== 0 ? `${seconds} s` : `${seconds / 60} min`;
}

function Stops({
  label,
  stops,
  seconds,
  onChange,
}: {
  label: string;
  stops: readonly number[];
  seconds: number;
  onChange: (seconds: number) => void;
}): ReactElement {
  const nearest = bestBy(range(stops.length), (index) => -Math.abs(itemAt(stops, index) - seconds));
  return (
    <Slider
      label={label}
      min={0}
      max={stops.length - 1}
      value={nearest}
      format={(index) => durationText(itemAt(stops, index))}
      onChange={(index) => onChange(itemAt(stops, index))}
    />
  );
}

function ControlSliders({
  whose,
  control,
  onChange,
}: {
  whose: string;
  control: TimeControl;
  onChange: (control: TimeControl) => void;
}): ReactElement {
  return (
    <div className="grow basis-48">
      <Stops
        label={`${whose} time`}
        stops={TIMES}
        seconds={control.seconds}
        onChange={(seconds) => onChange({ ...control, seconds })}
      />
      <Stops
        label={`${whose} increment`}
        stops={INCREMENTS}
        seconds={control.increment}
        onChange={(increment) => onChange({ ...control, increment })}
      />
    </div>
  );
}

export function CustomClockDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [draft, setDraft] = useState(newGame.getState().clocks ?? { w: FIRST_OFFER, b: FIRST_OFFER });
  const [isUnequal, setUnequal] = useState(!isSameControl(draft.w, draft.b));
  const clocks = isUnequal ? draft : { w: draft.w, b: draft.w };

  function accept(): void {
    newGame.update({ clocks });
    onClose();
  }
  const footer = (
    <Button look="primary" onClick={accept}>
      Use {clocksLabel(clocks)}
    </Button>
  );
  return (
    <Dialog title="Custom clock" footer={footer} onClose={onClose}>
      <div className="flex flex-wrap gap-x-6">
        <ControlSliders
          whose={isUnequal ? 'White’s' : 'Each side’s'}
          control={clocks.w}
          onChange={(w) => setDraft({ ...clocks, w })}
        />
        {isUnequal && (
          <ControlSliders whose="Black’s" control={clocks.b} onChange={(b) => setDraft({ ...clocks, b })} />
        )}
      </div>
      <Toggle
        label="Unequal times"
        hint="Give the stronger player less."
        checked={isUnequal}
        onChange={setUnequal}
      />
    </Dialog>
  );
}
