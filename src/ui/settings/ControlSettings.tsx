import { Gamepad2, Keyboard, Mouse, Plus } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { bind, controlsOf, resetBindings, unbind } from '../../engine/input/actions';
import type { ActionSet } from '../../engine/input/actions';
import { deviceOf, nameOf } from '../../engine/input/controls';
import type { Control } from '../../engine/input/controls';
import { input } from '../../engine/input/router';
import { settings } from '../../engine/storage/settings';
import { Button, IconButton } from '../controls/Button';
import { Section } from '../controls/Section';
import { formatPercent, Slider } from '../controls/Slider';
import { toast } from '../feedback/notify';

const LISTEN_MS = 6000;
const DEVICE_ICONS = { keyboard: Keyboard, pointer: Mouse, gamepad: Gamepad2 } as const;

interface RowProps {
  readonly set: ActionSet;
  readonly sets: readonly ActionSet[];
  readonly name: string;
  readonly label: string;
}

/** Pressing the control that is being replaced removes it, so that a gamepad alone can do that too. */
function rebind(
  { set, sets, name }: Omit<RowProps, 'label'>,
  replaced: Control | null,
  control: Control,
): void {
  if (control === 'key:Escape') return;
  if (replaced) unbind(set, name, replaced);
  if (control === replaced) return;
  const loser = bind(set, name, control, sets);
  if (!loser) return;
  const place = loser.set === set ? '' : ` under “${loser.set.label}”`;
  toast(`${nameOf(control)} no longer does “${loser.set.actions[loser.name]?.label}”${place}.`);
}

function ActionRow({ set, sets, name, label }: RowProps): ReactElement {
  const controls = useStore(settings, () => controlsOf(set, name));
  const [listening, setListening] = useState<{ replaced: Control | null } | null>(null);
  const toggle = (replaced: Control | null): void => setListening(listening ? null : { replaced });

  useEffect(() => {
    if (!listening) return undefined;
    // A gamepad has no Escape, so listening also ends by a timer.
    const timer = setTimeout(() => setListening(null), LISTEN_MS);
    const stop = input.capture((control) => {
      rebind({ set, sets, name }, listening.replaced, control);
      setListening(null);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [listening, set, sets, name]);

  return (
    <div role="group" aria-label={label} className="flex flex-wrap items-center justify-end gap-1.5">
      <span className="mr-auto min-w-20">{label}</span>
      {controls.map((control, index) => {
        const Icon = DEVICE_ICONS[deviceOf(control)];
        return (
          <Button
            key={index}
            look={listening?.replaced === control ? 'primary' : 'plain'}
            aria-label={`Change ${nameOf(control)} for ${label}`}
            className="gap-1 px-2.5 text-sm"
            onClick={() => toggle(control)}
          >
            <Icon className="size-4 opacity-70" /> {nameOf(control)}
          </Button>
        );
      })}
      <IconButton
        label={`Add a control for ${label}`}
        look={listening?.replaced === null ? 'primary' : 'quiet'}
        className="border-2 border-dashed border-line"
        onClick={() => toggle(null)}
      >
        <Plus />
      </IconButton>
      {listening && (
        <p role="alert" className="w-full text-right text-sm text-muted">
          Press a key or button
          {listening.replaced && `, or ${nameOf(listening.replaced)} itself to remove it`}. Esc cancels.
        </p>
      )}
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
            <ActionRow key={name} set={set} sets={sets} name={name} label={label} />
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
