import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';

interface Props {
  readonly problems: readonly string[];
  readonly onEdit: () => void;
}

/** Where a game could not be read any further. */
export function Problems({ problems: [first, ...others], onEdit }: Props): ReactElement | null {
  if (!first) return null;
  return (
    <div className="flex items-center gap-2 py-1 pl-2 text-sm">
      <CircleAlert className="size-5 shrink-0 text-danger" />
      <p role="alert" className="grow leading-tight wrap-anywhere text-danger">
        {first} {others.length > 0 && `And ${others.length} more.`}
      </p>
      <Button className="shrink-0 px-3" onClick={onEdit}>
        Edit the text
      </Button>
    </div>
  );
}
