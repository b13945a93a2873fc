import './launcher.css';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { menuActions } from '../engine/input/actions';
import { deviceOf } from '../engine/input/controls';
import { useActions } from '../engine/input/use-actions';
import { LinkButton } from '../ui/controls/Button';
import { goTo, paths } from '../ui/routes';

/** A page of the arcade that belongs to no game. */
export function ArcadePage({ title, children }: { title: string; children: ReactNode }): ReactElement {
  useActions(
    menuActions,
    { cancel: ({ control }) => deviceOf(control) !== 'pointer' && goTo(paths.arcade) },
    'frame',
  );
  return (
    <div className="launcher safe-area flex min-h-dvh flex-col">
      <title>{`${title} · Pentacade`}</title>
      <header className="flex items-center gap-2 p-1 sm:px-3 sm:py-2">
        <LinkButton to={paths.arcade} look="quiet" aria-label="Back to the arcade" className="size-11 p-0">
          <ArrowLeft />
        </LinkButton>
        <h1 className="text-2xl font-extrabold">{title}</h1>
      </header>
      {children}
    </div>
  );
}
