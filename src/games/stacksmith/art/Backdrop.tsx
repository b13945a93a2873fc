import type { ReactElement, ReactNode } from 'react';

/** A picture of 1600 by 900 that fills the window behind a screen. */
export function Backdrop({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 1600 900"
      preserveAspectRatio="xMidYMax slice"
      className="pointer-events-none fixed inset-0 -z-10 size-full will-change-transform"
    >
      {children}
    </svg>
  );
}

/** Draws the right half of a backdrop, and its mirror image on the left. */
export function Mirrored({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <g transform="translate(800)">{children}</g>
      <g transform="translate(800.5) scale(-1 1)">{children}</g>
    </>
  );
}
