import type { ReactElement, ReactNode } from 'react';
import { Tutorial } from '../Tutorial';

interface Props {
  readonly title: string;
  readonly note?: ReactNode;
  /** Stays in view under the part that scrolls. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

/** A screen between fights. */
export function Page({ title, note, footer, children }: Props): ReactElement {
  return (
    <section className="run-page">
      <div className="run-page-body">
        <header>
          <h2 className="engraved">{title}</h2>
          {note && <div className="text-[max(0.75rem,0.95em)] text-muted">{note}</div>}
        </header>
        {children}
      </div>
      <Tutorial className="mx-auto max-w-xl" />
      {footer && <footer>{footer}</footer>}
    </section>
  );
}
