import type { ReactElement } from 'react';
import type { Judgement } from '../../review/judgement';
import { accuracyOf } from '../../review/verdicts';
import type { Fault } from '../../review/verdicts';
import { COLOURS } from '../../rules/types';
import type { Colour } from '../../rules/types';
import { Mark } from './Mark';

const FAULTS = [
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

/** Each side's accuracy, and its count of each kind of fault. */
export function Report({ judgements, nameOf }: Props): ReactElement {
  const count = (colour: Colour, verdict: Fault): number =>
    judgements.filter((other) => other.by === colour && other.verdict === verdict).length;
  return (
    <table aria-label="Report" className="review-report">
      <thead>
        <tr>
          <td>
            <span className="sr-only">Player</span>
          </td>
          {COLOURS.map((colour) => (
            <th key={colour} scope="col">
              <bdi data-colour={colour} className="review-side">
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
        {FAULTS.map(({ verdict, title }) => (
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
