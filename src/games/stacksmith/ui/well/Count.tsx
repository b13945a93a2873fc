import type { ReactElement } from 'react';
import css from '../styles/index.module.css';

export function Count({ count }: { count: number }): ReactElement | null {
  if (count === 0) return null;
  return (
    <p key={count} className={`${css.boardBanner} ${css.engraved} font-sans! text-[4em] font-extrabold!`}>
      {count}
    </p>
  );
}
