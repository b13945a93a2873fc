import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Choice } from '../../../../ui/controls/Choice';
import { Section } from '../../../../ui/controls/Section';
import { Toggle } from '../../../../ui/controls/Toggle';
import { preferences, SPEEDS } from '../preferences';

export function Settings(): ReactElement {
  const { speed, labels } = useStore(preferences);
  return (
    <Section title="The beaker" onReset={() => preferences.update({ speed: 1, labels: true })}>
      <Choice
        label="Speed of a pour"
        value={speed}
        options={SPEEDS.map((value) => ({ value, label: `×${value}` }))}
        onChange={(value) => preferences.update({ speed: value })}
      />
      <Toggle
        label="Name the materials"
        checked={labels}
        onChange={(checked) => preferences.update({ labels: checked })}
      />
    </Section>
  );
}
