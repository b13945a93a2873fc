import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';

export function Loading(): ReactElement {
  return (
    <p className="flex h-dvh animate-fade items-center justify-center gap-2 text-muted [animation-delay:300ms]">
      <LoaderCircle className="size-5 animate-spin" /> Loading
    </p>
  );
}
