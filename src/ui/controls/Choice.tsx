import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button';

export interface Option<Value> {
  readonly value: Value;
  readonly label: ReactNode;
  readonly disabled?: boolean;
}

interface Props<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: Value;
  readonly options: readonly Option<Value>[];
  readonly onChange: (value: Value) => void;
}

/** One of a few, side by side. Each is a plain button, so arrows and gamepads treat it like any other. */
export function Choice<Value extends string | number>(props: Props<Value>): ReactElement {
  const { label, hideLabel, value, options, onChange } = props;
  return (
    <div role="group" aria-label={label}>
      {!hideLabel && <p className="mb-1.5">{label}</p>}
      <div className="flex flex-wrap gap-1 rounded-2xl bg-page p-1">
        {options.map((option) => (
          <Button
            key={option.value}
            look={option.value === value ? 'primary' : 'quiet'}
            disabled={option.disabled}
            aria-pressed={option.value === value}
            className="min-w-11 grow basis-auto px-2 text-sm"
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </Button>
        ))}
      </div>
    </div>
  );
}
