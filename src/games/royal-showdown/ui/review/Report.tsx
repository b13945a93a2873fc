import type { ReactElement } from 'react';
import type { Judgement } from '../../review/judgement';
import { accuracyOf } from '../../review/verdicts';
import { COLOURS } from '../../rules/types';
import type { Colour } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';
import { Mark } from './Mark';

const COLUMNS = [
  { verdict: 'best', title: 'Best moves' },
  { verdict: 'inaccuracy', title: 'Inaccuracies' },
  { verdict: 'mistake', title: 'Mistakes' },
  { verdict: 'blunder', title: 'Blunders' },
] as const;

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
  return (
    <table aria-label="Report" className="review-report">
      <thead>
        <tr>
          <td />
          <th scope="col">Accuracy</th>
          {COLUMNS.map(({ verdict, title }) => (
            <th key={verdict} scope="col" aria-label={title} title={title}>
              <Mark verdict={verdict} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {COLOURS.map((colour) => (
          <tr key={colour}>
            <th scope="row">
              <span role="img" aria-label={SIDE_NAMES[colour]} data-colour={colour} className="review-side" />
              <bdi>{nameOf(colour)}</bdi>
            </th>
            <td className="text-accent">{accuracyText(judgements, colour)}</td>
            {COLUMNS.map(({ verdict }) => (
              <td key={verdict}>
                {judgements.filter((other) => other.by === colour && other.verdict === verdict).length}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
