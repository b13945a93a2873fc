import type { ReactElement } from 'react';
import { groupDigits } from '../../engine/core/text';

export function Figures({ figures }: { figures: Readonly<Record<string, number | string>> }): ReactElement {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(5.5rem,1fr))] gap-2 text-center">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label} className="flex flex-col-reverse justify-end rounded-2xl bg-page px-1 py-2">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="text-xl font-extrabold wrap-anywhere tabular-nums">
            {typeof value === 'number' ? groupDigits(value) : value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
