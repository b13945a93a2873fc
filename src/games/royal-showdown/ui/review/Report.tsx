import type { ReactElement } from 'react';
import type { Judgement } from '../../review/judgement';
import { accuracyOf } from '../../review/verdicts';
import type { Verdict } from '../../review/verdicts';
import { COLOURS } from '../../rules/types';
import type { Colour } from '../../rules/types';
import css from '../styles/index.module.css';
import { Mark } from './Mark';

const ROWS = [
  { verdict: 'brilliant', title: 'Brilliant' },
  { verdict: 'best', title: 'Best or book' },
  { verdict: 'inaccuracy', title: 'Inaccuracies' },
  { verdict: 'mistake', title: 'Mistakes' },
  { verdict: 'blunder', title: 'Blunders' },
] as const;

function rowOf(verdict: Verdict): Verdict {
  return verdict === 'book' ? 'best' : verdict;
}

export function accuracyText(judgements: readonly Judgement[], colour: Colour): string {
  const accuracy = accuracyOf(
    judgements.filter(({ by }) => by === colour).map(({ assessment }) => assessment),
  );
  return accuracy === null ? '–' : `${Math.round(accuracy)}%`;
}

interface Props {
  readonly judgements: readonly Judgement[];
  readonly nameOf: (colour: Colour) => string;
}

/** Each side's accuracy, and its count of each kind of move. */
export function Report({ judgements, nameOf }: Props): ReactElement {
  const count = (colour: Colour, verdict: Verdict): number =>
    judgements.filter((other) => other.by === colour && rowOf(other.verdict) === verdict).length;
  const hasBrilliance = judgements.some(({ verdict }) => verdict === 'brilliant');
  return (
    <table aria-label="Report" className={css.reviewReport}>
      <thead>
        <tr>
          <td>
            <span className="sr-only">Player</span>
          </td>
          {COLOURS.map((colour) => (
            <th key={colour} scope="col">
              <bdi data-colour={colour} className={css.reviewSide}>
                {nameOf(colour)}
              </bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr className="text-accent">
          <th scope="row">Accuracy</th>
          {COLOURS.map((colour) => (
            <td key={colour}>{accuracyText(judgements, colour)}</td>
          ))}
        </tr>
        {ROWS.filter(({ verdict }) => verdict !== 'brilliant' || hasBrilliance).map(({ verdict, title }) => (
          <tr key={verdict}>
            <th scope="row">
              <Mark verdict={verdict} /> {title}
            </th>
            {COLOURS.map((colour) => (
              <td key={colour}>{count(colour, verdict)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
