import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { newGame } from '../new-game';
import { clocksLabel, PRESETS } from '../time-controls';

const USUAL_CLOCKS = [null, ...PRESETS.map((control) => ({ w: control, b: control }))];

/** Chooses the time control of the next game, where there is no room for the grid. */
export function ClockSelect(): ReactElement {
  const { clocks } = useStore(newGame);
  const choices = new Map([...USUAL_CLOCKS, clocks].map((choice) => [clocksLabel(choice), choice]));
  return (
    <select
      aria-label="Clock"
      value={clocksLabel(clocks)}
      className="h-13 min-w-0 flex-1 rounded-xl border-2 border-line bg-page px-2 font-bold"
      onChange={({ target }) => newGame.update({ clocks: choices.get(target.value) ?? null })}
    >
      {[...choices.keys()].map((label) => (
        <option key={label}>{label}</option>
      ))}
    </select>
  );
}
