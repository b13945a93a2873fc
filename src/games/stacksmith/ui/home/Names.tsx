import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { clip, MAX_NAME_LENGTH } from '../../../../engine/core/limits';
import type { Player } from '../../../../engine/core/record';
import { TextField } from '../../../../ui/controls/TextField';
import { SMITHS } from '../../art/ingots';
import { preferences } from '../../preferences';

export function namedSmiths(): Player[] {
  const { names } = preferences.getState();
  return SMITHS.map(({ sign }, seat) => ({ name: names[seat]?.trim() || sign }));
}

/** The names of two who play at one screen, under a line about their mode. */
export function Names({ children }: { children: string }): ReactElement {
  const names = useStore(preferences, (chosen) => chosen.names);
  function rename(seat: number, text: string): void {
    const name = clip(text, MAX_NAME_LENGTH);
    preferences.update({ names: seat === 0 ? [name, names[1]] : [names[0], name] });
  }
  return (
    <>
      <p className="text-sm text-muted">
        {children} Share a keyboard or a touch screen, or plug in controllers: a lone one is Moon’s.
      </p>
      <div className="grid grid-cols-2 gap-2">
        {SMITHS.map(({ sign }, seat) => (
          <TextField
            key={sign}
            label={`${sign}’s name`}
            placeholder={sign}
            value={names[seat]}
            onChange={(text) => rename(seat, text)}
          />
        ))}
      </div>
    </>
  );
}
