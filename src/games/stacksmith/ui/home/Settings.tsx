import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { counted } from '../../../../engine/core/text';
import { Section } from '../../../../ui/controls/Section';
import { formatPercent, Slider } from '../../../../ui/controls/Slider';
import { Toggle } from '../../../../ui/controls/Toggle';
import { preferences } from '../../preferences';
import type { Handling } from '../../rules/setup';
import { DEFAULT_HANDLING, HANDLING_LIMITS } from '../../rules/setup';
import { TICK_MS } from '../input/input-recorder';

const SLIDERS: readonly { field: keyof Handling; label: string }[] = [
  { field: 'das', label: 'Delay before repeat (DAS)' },
  { field: 'arr', label: 'Repeat interval (ARR)' },
  { field: 'softDrop', label: 'Soft drop, each row' },
];

function formatTicks(ticks: number): string {
  return ticks === 0 ? 'Instant' : `${counted(ticks, 'tick')}, ${Math.round(ticks * TICK_MS)} ms`;
}

function HandlingSection({
  title,
  name,
}: {
  title: string;
  name: 'handling' | 'partnerHandling';
}): ReactElement {
  const handling = useStore(preferences, (chosen) => chosen[name]);
  return (
    <Section title={title} onReset={() => preferences.update({ [name]: DEFAULT_HANDLING })}>
      {SLIDERS.map(({ field, label }) => (
        <Slider
          key={field}
          {...HANDLING_LIMITS[field]}
          label={label}
          value={handling[field]}
          format={formatTicks}
          onChange={(ticks) => preferences.update({ [name]: { ...handling, [field]: ticks } })}
        />
      ))}
    </Section>
  );
}

export function Settings(): ReactElement {
  const { touchButtons, dragStep } = useStore(preferences);
  return (
    <>
      <HandlingSection title="Handling" name="handling" />
      <Section title="Touch">
        <Toggle
          label="On-screen buttons"
          hint="Gestures still work beside them."
          checked={touchButtons}
          onChange={(checked) => preferences.update({ touchButtons: checked })}
        />
        <Slider
          label="Drag distance for a column"
          value={dragStep}
          min={0.6}
          max={2}
          step={0.1}
          format={formatPercent}
          onChange={(step) => preferences.update({ dragStep: step })}
        />
      </Section>
      <HandlingSection title="Moon’s handling, for two at one screen" name="partnerHandling" />
    </>
  );
}
