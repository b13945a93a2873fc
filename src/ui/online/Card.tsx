import type { ComponentProps, ReactElement, ReactNode } from 'react';

interface Props {
  readonly title: string;
  /** Sits opposite the title. */
  readonly aside?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Panel({ className = '', ...rest }: ComponentProps<'section'>): ReactElement {
  return (
    <section
      className={`flex min-w-0 flex-col gap-2.5 rounded-3xl border border-ink/10 bg-surface p-3.5 shadow-lg sm:p-5 short:p-3 ${className}`}
      {...rest}
    />
  );
}

export function Card({ title, aside, className = '', children }: Props): ReactElement {
  return (
    <Panel aria-label={title} className={className}>
      <div className="flex items-baseline justify-between gap-2">
        <h2 className="font-display text-xl leading-tight font-extrabold">{title}</h2>
        {aside && <p className="text-sm text-muted">{aside}</p>}
      </div>
      {children}
    </Panel>
  );
}

/** Two columns of cards, or one on an upright phone. */
export function Columns({
  isTopAligned,
  isFirstWider,
  children,
}: {
  isTopAligned?: boolean;
  isFirstWider?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <main
      className={`mx-auto grid w-full max-w-md grid-cols-1 content-start items-start gap-3 px-3 pb-3 *:flex *:min-w-0 *:flex-col *:gap-3 sm:max-w-4xl lg:gap-5 lg:pb-12 lg:*:gap-5 ${isFirstWider ? 'sm:grid-cols-[3fr_2fr]' : 'sm:grid-cols-2'} ${isTopAligned ? '' : 'lg:my-auto'}`}
    >
      {children}
    </main>
  );
}
