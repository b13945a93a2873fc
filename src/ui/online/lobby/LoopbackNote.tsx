import type { ReactElement } from 'react';
import { isOnLoopback } from './reachable-link';

/** Warns of a link that no other device can open. */
export function LoopbackNote({ lanUrl }: { lanUrl: string | null }): ReactElement | null {
  if (!isOnLoopback() || lanUrl) return null;
  return (
    <p className="text-xs text-muted">
      This link works only on this computer. To reach phones on your network, start the arcade with{' '}
      <code className="whitespace-nowrap">npm start -- --lan</code>.
    </p>
  );
}
