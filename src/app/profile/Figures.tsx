import type { ReactElement } from 'react';
import { fitScore } from '../../ui/numbers';

export function Figures({ figures }: { figures: Readonly<Record<string, number | string>> }): ReactElement {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(4.2rem,1fr))] gap-1.5 text-center">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label} className="flex flex-col-reverse justify-end rounded-2xl bg-page px-1 py-2">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="text-lg font-extrabold sm:text-xl wrap-anywhere tabular-nums">
            {typeof value === 'number' ? fitScore(value, 5) : value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
