import { Pointer } from 'lucide-react';
import type { ReactElement } from 'react';
import css from '../styles.module.css';

interface Props {
  /** In CSS pixels, as is `rise`, which lifts it to the top of a stack. */
  readonly width: number;
  readonly rise: number;
  /** Shows it even without focus, with a hand, as what the tutorial asks for next. */
  readonly isCue: boolean;
}

/** The hexagonal focus ring of a cell or slot. */
export function Ring({ width, rise, isCue }: Props): ReactElement {
  return (
    <>
      <svg
        aria-hidden
        viewBox="-21 -17 42 34"
        className={isCue ? `${css.ring} ${css.cue}` : css.ring}
        style={{ width, marginTop: -rise }}
      >
        <path d="M-20 0L-10-15H10L20 0 10 15H-10Z" />
      </svg>
      {isCue && <Pointer className={css.hand} />}
    </>
  );
}
