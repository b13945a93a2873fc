import type { ReactElement } from 'react';
import { fitScore } from '../numbers';

const AS_MANY_AS_FIT = 'grid-cols-[repeat(auto-fit,minmax(5rem,1fr))] text-lg sm:text-xl';

interface Props {
  /** A list, as two players may share a name. */
  readonly figures: readonly (readonly [label: string, value: number | string])[];
  /** Sets the columns, and the size of the values. */
  readonly className?: string;
}

/** Tiles that each show a value above its name. */
export function Figures({ figures, className = AS_MANY_AS_FIT }: Props): ReactElement {
  return (
    <dl className={`grid gap-1.5 text-center ${className}`}>
      {figures.map(([label, value], index) => (
        <div key={index} className="flex flex-col-reverse justify-end rounded-xl bg-page py-1.5 short:py-1">
          <dt className="text-xs wrap-anywhere text-muted">{label}</dt>
          <dd className="leading-tight font-extrabold wrap-anywhere tabular-nums">
            {typeof value === 'number' ? fitScore(value, 5) : value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
