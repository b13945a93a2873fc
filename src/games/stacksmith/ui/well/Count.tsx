import type { ReactElement } from 'react';

export function Count({ count }: { count: number }): ReactElement | null {
  if (count === 0) return null;
  return (
    <p key={count} className="board-banner engraved font-sans! text-[4em] font-extrabold!">
      {count}
    </p>
  );
}
