import type { ReactElement } from 'react';
import type { Seat } from '../../../../engine/core/contract';
import { SMITHS } from '../../art/ingots';
import { SmithBadge } from '../../art/ShapeArt';
import { useLivePlay } from '../live-context';
import css from '../styles/index.module.css';
import { smithName } from '../words';

/** A smith's mark on a card or a site that they have taken or voted for. */
export function Stamp({ seat }: { seat: Seat }): ReactElement {
  const { players } = useLivePlay().match.info;
  return (
    <span className={css.cardStamp} style={{ '--smith': SMITHS[seat]?.colour }}>
      <SmithBadge seat={seat} /> <bdi>{smithName(players, seat)}</bdi>
    </span>
  );
}
