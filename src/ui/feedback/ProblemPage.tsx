import { ArrowLeft, CircleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { LinkButton } from '../controls/Button';
import { paths } from '../routes';

interface Props {
  readonly title: string;
  readonly detail: string;
  /** Further links or buttons, beside the link to the arcade. */
  readonly children?: ReactNode;
}

export function ProblemPage({ title, detail, children }: Props): ReactElement {
  return (
    <main className="safe-area m-auto flex min-h-dvh w-[min(28rem,100%-2rem)] flex-col items-center justify-center gap-3 text-center">
      <CircleAlert className="size-12 text-accent" />
      <h1 className="font-display text-2xl font-extrabold">{title}</h1>
      <p role="alert" className="wrap-anywhere text-muted">
        {detail}
      </p>
      <div className="mt-2 flex flex-wrap justify-center gap-2">
        {children}
        <LinkButton to={paths.arcade}>
          <ArrowLeft /> Back to the arcade
        </LinkButton>
      </div>
    </main>
  );
}
