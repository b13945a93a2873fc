import type { ReactElement } from 'react';
import { SMITHS } from '../../art/ingots';
import { Portrait } from '../../art/Portrait';
import { useLivePlay, useWell } from '../live-context';
import css from '../styles/index.module.css';
import { labelOfSeat } from '../words';

/** A relay's two smiths, with the light on whoever has the piece. */
export function Partners(): ReactElement | null {
  const { match } = useLivePlay();
  const owner = useWell((view) => view.owner);
  if (owner === null) return null;
  return (
    <div aria-hidden className={css.partners}>
      {SMITHS.map(({ figure, colour }, seat) => (
        <div key={figure} data-active={seat === owner} style={{ '--smith': colour }}>
          <Portrait figure={figure} />
          <bdi className={css.engraved}>{labelOfSeat(match, seat)}</bdi>
        </div>
      ))}
    </div>
  );
}
