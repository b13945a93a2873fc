import { CircleCheck, CircleX, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { WIN } from '../../rules/content/variants';
import type { Scenario } from '../../rules/content/variants';
import { scenarioOf } from '../../rules/editions';
import type { View } from '../../rules/schemas';
import { meetsTarget, outcomeOf, rankingOf } from '../../rules/scoring';
import { PLACES } from '../narration';
import css from '../styles/index.module.css';
import { CardText } from './Amounts';

const VERDICTS = {
  open: { label: 'Your target', Icon: Target },
  met: { label: 'Target met', Icon: CircleCheck },
  missed: { label: 'Target missed', Icon: CircleX },
};

function verdictOf(view: View, scenario: Scenario): keyof typeof VERDICTS {
  if (view.phase !== 'over') return 'open';
  return meetsTarget(view, scenario) ? 'met' : 'missed';
}

/** The player's figure or place, if the target has one. */
function standingOf(view: View, { target }: Scenario): number | string | undefined {
  return target === WIN ? PLACES[rankingOf(view).indexOf(0)] : target.count?.(outcomeOf(view));
}

/** A scenario's target, and at the end whether it was met. */
export function TargetLine({ view }: { view: View }): ReactNode {
  const scenario = scenarioOf(view);
  if (!scenario) return null;
  const { text, count } = scenario.target;
  const verdict = verdictOf(view, scenario);
  const { label, Icon } = VERDICTS[verdict];
  return (
    <p
      data-done={verdict === 'met' ? '' : undefined}
      data-missed={verdict === 'missed' ? '' : undefined}
      className={`${css.option} my-2 short:py-1`}
    >
      <Icon className="size-6 shrink-0" />
      <span>
        <b className="font-extrabold">{label}:</b> <CardText text={text} />
        {verdict !== 'open' && count && ` You had ${count(outcomeOf(view))}.`}
      </span>
    </p>
  );
}

/** The target in one line, for the table. */
export function TargetStrip({ view }: { view: View }): ReactNode {
  const scenario = scenarioOf(view);
  if (!scenario) return null;
  const standing = standingOf(view, scenario);
  return (
    <p className={`${css.paper} flex items-center gap-1.5 px-2 py-0.5 text-xs`}>
      <Target className="size-4 shrink-0" />
      <span className="grow">
        <CardText isBrief text={scenario.target.text} />
        {standing !== undefined && <b className="float-right ml-1.5 font-extrabold">Now {standing}</b>}
      </span>
    </p>
  );
}
