import type { ReactElement, ReactNode } from 'react';
import { useGame } from '../play/definition';

/** A whole page, in front of the game's own scenery. */
export function Backdrop({ children }: { children: ReactNode }): ReactElement {
  const { Scenery } = useGame();
  return (
    <div className="safe-area relative isolate flex min-h-dvh flex-col">
      <div aria-hidden className="pointer-events-none fixed inset-0 isolate -z-10 overflow-hidden">
        <Scenery />
      </div>
      {children}
    </div>
  );
}
