import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { playSound } from '../../engine/audio/mixer';
import { TAP } from '../sounds';

interface Props {
  readonly label: string;
  readonly hint?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, checked, onChange }: Props): ReactElement {
  function flip(): void {
    playSound(TAP, { pitch: checked ? -2 : 3 });
    onChange(!checked);
  }
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      onClick={flip}
      className="flex min-h-11 w-full items-center justify-between gap-3 rounded-lg text-left"
    >
      <span>
        {label}
        {hint && <span className="block text-sm text-muted">{hint}</span>}
      </span>
      <span
        className={`w-12 shrink-0 rounded-full p-1 transition-colors ${checked ? 'bg-accent' : 'bg-line'}`}
      >
        <span
          className={`grid size-5 place-items-center rounded-full bg-surface transition-transform ${checked ? 'translate-x-5' : ''}`}
        >
          {checked && <Check className="size-3.5" strokeWidth={4} />}
        </span>
      </span>
    </button>
  );
}
