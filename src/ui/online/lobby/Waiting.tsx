import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';

export function Waiting({ children }: { children: string }): ReactElement {
  return (
    <p role="status" className="flex min-h-13 items-center justify-center gap-2 text-center text-muted">
      <LoaderCircle className="size-5 shrink-0 animate-spin" /> {children}
    </p>
  );
}
