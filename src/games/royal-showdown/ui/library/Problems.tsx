import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

const MAX_PROBLEMS_SHOWN = 2;

/** Where a game could not be read any further. */
export function Problems({ problems }: { problems: readonly string[] }): ReactElement | null {
  if (problems.length === 0) return null;
  const more = problems.length - MAX_PROBLEMS_SHOWN;
  return (
    <p
      role="alert"
      className="flex items-center gap-2 px-2 py-1 text-sm leading-tight wrap-anywhere text-danger"
    >
      <CircleAlert className="size-5 shrink-0" />
      {problems.slice(0, MAX_PROBLEMS_SHOWN).join(' ')} {more > 0 && `And ${more} more. `}What comes before is
      shown.
    </p>
  );
}
