import type { ReactElement } from 'react';
import { BottlePicture } from '../../art/Bottle';
import { formatNumber } from '../../rules/scoring/numbers';
import type { Entry } from '../../rules/state';
import css from '../styles/index.module.css';
import { MarkRow } from './Mark';

/** A line for each pour: its vial, its reactions and its sum. */
export function PourList({ pours }: { pours: readonly Entry[] }): ReactElement {
  return (
    <ol aria-label="Pours" className={css.pourList}>
      {pours.map(({ moment, outcome, tally }) => (
        <li key={moment.poured.length}>
          <BottlePicture vial={moment.vial} className="size-6" />
          {outcome.reactions.length > 0 ? (
            <MarkRow reactions={outcome.reactions.map(({ id }) => id)} />
          ) : (
            <span className="text-muted">No reaction</span>
          )}
          <span className="whitespace-nowrap">
            <span className={css.opChips}>{formatNumber(tally.chips)}</span> ×{' '}
            <span className={css.opMult}>{formatNumber(tally.mult)}</span> ={' '}
            <b>{formatNumber(tally.score)}</b>
          </span>
        </li>
      ))}
    </ol>
  );
}
