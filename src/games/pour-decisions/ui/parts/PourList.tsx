import type { ReactElement } from 'react';
import { BottlePicture } from '../../art/Bottle';
import { formatNumber } from '../../rules/scoring/numbers';
import type { Entry } from '../../rules/state';
import { MarkRow } from './Mark';

/** A line for each pour: its vial, its reactions and its sum. */
export function PourList({ pours }: { pours: readonly Entry[] }): ReactElement {
  return (
    <ol aria-label="Pours" className="pour-list">
      {pours.map(({ moment, outcome, tally }) => (
        <li key={moment.poured.length}>
          <BottlePicture vial={moment.vial} className="size-6" />
          {outcome.reactions.length > 0 ? (
            <MarkRow reactions={outcome.reactions.map(({ id }) => id)} />
          ) : (
            <span className="text-muted">No reaction</span>
          )}
          <span className="whitespace-nowrap">
            <span data-op="chips">{formatNumber(tally.chips)}</span> ×{' '}
            <span data-op="mult">{formatNumber(tally.mult)}</span> = <b>{formatNumber(tally.score)}</b>
          </span>
        </li>
      ))}
    </ol>
  );
}
