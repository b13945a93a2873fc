import { sum } from 'es-toolkit';
import type { ReactElement } from 'react';
import { counted } from '../../../engine/core/text';
import { Figures } from '../../../ui/controls/Figures';
import { isBossRound } from '../rules/content/experiments';
import { REACTION_IDS, REACTIONS } from '../rules/content/reactions';
import { formatNumber } from '../rules/scoring/numbers';
import type { Run } from '../rules/state';
import { Mark } from './parts/Mark';
import chronicleCss from './styles/chronicle.module.css';

const FAVOURITES = 3;
/** The share of the chart's height that its lowest bar has. */
const LOWEST_BAR = 0.12;

/** Scores grow a thousandfold in a run, so the bars are logarithmic. */
export function ScoreChart({ scores }: Pick<Run, 'scores'>): ReactElement {
  const sizes = scores.map((score) => Math.log1p(score));
  const least = Math.min(...sizes);
  const spread = Math.max(...sizes) - least || 1;
  const heightOf = (size: number): number => LOWEST_BAR + ((1 - LOWEST_BAR) * (size - least)) / spread;
  return (
    <figure className={chronicleCss.scoreChart}>
      <figcaption>
        Round scores, from <b>{formatNumber(Math.min(...scores))}</b> to{' '}
        <b>{formatNumber(Math.max(...scores))}</b>
      </figcaption>
      <div aria-hidden>
        {sizes.map((size, index) => (
          <i
            key={index}
            data-boss={isBossRound(index + 1) || undefined}
            style={{ height: `${heightOf(size) * 100}%` }}
          />
        ))}
      </div>
    </figure>
  );
}

/** The reactions that appeared in the most pours. */
export function Favourites({ seen }: Pick<Run, 'seen'>): ReactElement {
  const favourites = REACTION_IDS.map((id) => ({ id, pours: seen[id] ?? 0 }))
    .filter(({ pours }) => pours > 0)
    .toSorted((a, b) => b.pours - a.pours)
    .slice(0, FAVOURITES);
  return (
    <ul aria-label="Commonest reactions" className={chronicleCss.favourites}>
      {favourites.map(({ id, pours }) => (
        <li key={id}>
          <Mark id={id} />
          <span>
            <b aria-hidden>{REACTIONS[id].name}</b> {counted(pours, 'pour')}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function RunFigures({ run }: { run: Run }): ReactElement {
  const figures = {
    Total: formatNumber(Math.min(Number.MAX_VALUE, sum(run.scores))),
    'Best pour': formatNumber(run.bestPour),
    Reactions: `${Object.keys(run.seen).length}/${REACTION_IDS.length}`,
    Purchases: run.purchases,
  };
  return <Figures figures={Object.entries(figures)} className="grid-cols-4 text-base" />;
}
