import { once } from 'es-toolkit';
import type { ReactNode } from 'react';
import { defer } from './defer';
import { pictures } from './DeferredPicture';
import { Missing, TROUBLES } from './Missing';

// Only once, as Vite would not ask for their stylesheets a second time. A reload mends a failure.
const screens = defer(once(() => import('./screens')));

export function prefetch(): void {
  void screens.load();
  void pictures.load();
}

interface Props {
  readonly children: (parts: typeof import('./screens')) => ReactNode;
  readonly onClose?: () => void;
}

/** Shows one of the screens that load after the first pour's. */
export function Deferred({ children, onClose }: Props): ReactNode {
  const { module, trouble } = screens.useDownload();
  return module ? children(module) : <Missing trouble={trouble} onClose={onClose} />;
}

/** The same inside a dialog that is already open, and that has its own way out. */
function DeferredSection({ children }: Pick<Props, 'children'>): ReactNode {
  const { module, trouble } = screens.useDownload();
  if (module) return children(module);
  return (
    <p role="status" className="text-muted">
      {trouble ? `${TROUBLES[trouble]}. Reload the page when you have a connection.` : 'Loading'}
    </p>
  );
}

export function DeferredHelp(): ReactNode {
  return <DeferredSection>{({ Help }) => <Help />}</DeferredSection>;
}

export function DeferredSettings(): ReactNode {
  return <DeferredSection>{({ Settings }) => <Settings />}</DeferredSection>;
}
