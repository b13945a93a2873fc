import { RotateCcw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button';

interface Props {
  readonly title: string;
  readonly onReset?: () => void;
  readonly children: ReactNode;
}

/** A titled group of settings or rules. */
export function Section({ title, onReset, children }: Props): ReactElement {
  return (
    <section className="flex flex-col gap-3 pb-4">
      <div className="-mb-1 flex min-h-8 items-center justify-between">
        <h3 className="heading">{title}</h3>
        {onReset && (
          <Button look="quiet" aria-label={`Reset ${title}`} className="-mr-2 px-2 text-sm" onClick={onReset}>
            <RotateCcw className="size-4" /> Reset
          </Button>
        )}
      </div>
      {children}
    </section>
  );
}
