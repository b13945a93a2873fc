import { Slider as Radix } from 'radix-ui';
import type { KeyboardEvent, ReactElement } from 'react';
import { input } from '../../engine/input/router';

interface TrackProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly format?: (value: number) => string;
  readonly onChange: (value: number) => void;
}

/** Up and down leave the slider, as they leave any other control. */
function passVerticalKeys(event: KeyboardEvent): void {
  if (event.code !== 'ArrowUp' && event.code !== 'ArrowDown') return;
  event.preventDefault();
  input.press({ control: `key:${event.code}`, time: event.timeStamp });
}

/** A slider whose label is only spoken. */
export function SliderTrack({
  label,
  value,
  format = String,
  onChange,
  ...limits
}: TrackProps): ReactElement {
  return (
    <Radix.Root
      {...limits}
      value={[value]}
      onValueChange={([next = value]) => onChange(next)}
      onKeyDown={passVerticalKeys}
      className="relative flex h-11 grow cursor-pointer touch-none items-center select-none"
    >
      <Radix.Track className="relative h-2 grow rounded-full bg-line/60">
        <Radix.Range className="absolute h-full rounded-full bg-accent" />
      </Radix.Track>
      <Radix.Thumb
        aria-label={label}
        aria-valuetext={format(value)}
        className="block size-6 rounded-full border-4 border-accent bg-surface shadow-md"
      />
    </Radix.Root>
  );
}

export function Slider(props: TrackProps): ReactElement {
  const { label, value, format = String } = props;
  return (
    <div>
      <div aria-hidden className="-mb-1.5 flex justify-between gap-3">
        <span>{label}</span>
        <span className="font-extrabold whitespace-nowrap tabular-nums">{format(value)}</span>
      </div>
      <SliderTrack {...props} />
    </div>
  );
}

export function formatPercent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
