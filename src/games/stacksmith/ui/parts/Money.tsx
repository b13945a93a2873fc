import type { ReactElement } from 'react';
import { Emblem } from '../../art/Emblem';

export function Money({ amount, isShort = false }: { amount: number; isShort?: boolean }): ReactElement {
  return (
    <span
      className={`inline-flex items-baseline gap-[0.25em] font-extrabold tabular-nums ${isShort ? 'text-danger' : 'text-accent'}`}
    >
      <Emblem id="coin" className="size-[1.15em] self-center" />${amount}
    </span>
  );
}
