import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { groupDigits } from '../../../../engine/core/text';
import { progress } from '../../progress';

interface Props {
  readonly table: string;
  readonly match?: string;
  readonly heading?: string;
}

/** A table's best games, with one of them picked out. */
export function BestScores({ table, match, heading = 'Your best games' }: Props): ReactElement | null {
  const bests = useStore(progress, (current) => current.bests[table]);
  // This game alone would only repeat the score that is already on show.
  if (!bests?.some((best) => best.match !== match)) return null;
  return (
    <section>
      <h3 className="heading mb-1">{heading}</h3>
      <ol>
        {bests.map((best, index) => (
          <li
            key={best.match}
            className={`flex gap-3 rounded-lg px-2 py-0.5 tabular-nums ${best.match === match ? 'bg-raised' : ''}`}
          >
            <span className="text-muted">{index + 1}</span>
            <span className="grow text-muted">
              {best.match === match ? 'This game' : table !== 'short' && `Level ${best.level}`}
            </span>
            <span className="font-extrabold">{groupDigits(best.score)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
