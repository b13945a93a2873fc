import { Plus, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { bind, controlsOf, resetBindings, unbind } from '../../engine/input/actions';
import type { ActionSet } from '../../engine/input/actions';
import { nameOf } from '../../engine/input/controls';
import { input } from '../../engine/input/router';
import { settings } from '../../engine/storage/settings';
import { Button, IconButton } from '../controls/Button';
import { Section } from '../controls/Section';
import { formatPercent, Slider } from '../controls/Slider';
import { toast } from '../feedback/notify';

const LISTEN_MS = 5000;

function ActionRow({ set, name, label }: { set: ActionSet; name: string; label: string }): ReactElement {
  const controls = useStore(settings, () => controlsOf(set, name));
  const [isListening, setListening] = useState(false);

  useEffect(() => {
    if (!isListening) return undefined;
    // Any key can be bound, Escape too, so listening ends by a timer or a click.
    const timer = setTimeout(() => setListening(false), LISTEN_MS);
    const stop = input.capture((control) => {
      const loser = bind(set, name, control);
      if (loser) toast(`${nameOf(control)} no longer does “${set.actions[loser]?.label}”.`);
      setListening(false);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [isListening, set, name]);

  return (
    <div role="group" aria-label={label} className="flex flex-wrap items-center justify-end gap-1.5">
      <span className="mr-auto min-w-20">{label}</span>
      {controls.map((control) => (
        <Button
          key={control}
          aria-label={`Remove ${nameOf(control)} from ${label}`}
          className="gap-1 px-2.5 text-sm"
          onClick={() => unbind(set, name, control)}
        >
          {nameOf(control)} <X className="size-3.5 text-muted" />
        </Button>
      ))}
      <IconButton
        label={`Add a control for ${label}`}
        look={isListening ? 'primary' : 'quiet'}
        className={isListening ? 'w-auto px-3 text-sm' : 'border-2 border-dashed border-line'}
        onClick={() => setListening(!isListening)}
      >
        {isListening ? 'Press a key or button…' : <Plus />}
      </IconButton>
    </div>
  );
}

export function ControlSettings({ sets }: { sets: readonly ActionSet[] }): ReactElement {
  const deadZone = useStore(settings, ({ stickDeadZone }) => stickDeadZone);
  return (
    <>
      {sets.map((set) => (
        <Section key={set.id} title={set.label} onReset={() => resetBindings(set)}>
          {Object.entries(set.actions).map(([name, { label }]) => (
            <ActionRow key={name} set={set} name={name} label={label} />
          ))}
        </Section>
      ))}
      <Section title="Gamepad">
        <Slider
          label="Stick dead zone"
          value={deadZone}
          min={0.1}
          max={0.9}
          step={0.05}
          format={formatPercent}
          onChange={(stickDeadZone) => settings.update({ stickDeadZone })}
        />
      </Section>
    </>
  );
}
