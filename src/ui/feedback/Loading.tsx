import { LoaderCircle } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

/** `children` is a picture of what is coming. */
export function Loading({ children }: { children?: ReactNode }): ReactElement {
  return (
    <div className="flex h-dvh animate-fade flex-col items-center justify-center gap-4 [animation-delay:200ms]">
      {children && (
        <div className="aspect-4/5 h-[45dvh] overflow-hidden rounded-lg shadow-2xl">{children}</div>
      )}
      <p className="flex items-center gap-2 text-muted">
        <LoaderCircle className="size-5 animate-spin" /> Loading
      </p>
    </div>
  );
}
