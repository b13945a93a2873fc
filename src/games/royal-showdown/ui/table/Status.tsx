import type { ReactElement } from 'react';

/** What goes in the top bar. */
export function Status({ headline, detail }: { headline: string; detail: string }): ReactElement {
  return (
    <div className="text-center leading-tight">
      <p data-status className="truncate font-display text-lg leading-tight font-bold lining-nums sm:text-xl">
        {headline}
      </p>
      <p className="h-4 truncate text-xs text-muted">{detail}</p>
    </div>
  );
}
