import { ArrowRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Swatch } from '../../art/Swatch';
import { MATERIALS } from '../../rules/content/materials';
import { REACTIONS } from '../../rules/content/reactions';
import { formatNumber } from '../../rules/numbers';
import type { Preview } from '../../rules/preview';
import { faceOfVial } from '../parts/faces';
import { Mark } from '../parts/Mark';
import { Prose } from '../parts/Prose';
import { useCounting, usePlay } from '../play-context';
import { amountOf, nameOfSource } from '../words';
import type { Aiming } from './use-aiming';

/** With more than this many, the icons stand alone. */
const NAMED_REACTIONS = 3;

function Prediction({ preview: { touches, reactions, score } }: { preview: Preview }): ReactElement {
  return (
    <>
      {touches.slice(0, 3).map((material) => (
        <span key={material}>
          <Swatch material={material} />
          <span aria-hidden>{MATERIALS[material].name}</span>
        </span>
      ))}
      {touches.length === 0 && <span>Bare glass</span>}
      <ArrowRight role="img" aria-label="gives" className="size-4" />
      {reactions?.map(({ id }) => (
        <span key={id}>
          <Mark id={id} />
          {reactions.length <= NAMED_REACTIONS && <span aria-hidden>{REACTIONS[id].name}</span>}
        </span>
      ))}
      {reactions?.length === 0 && <span>no reaction</span>}
      {!reactions && <span>who knows?</span>}
      {score !== null && <b>= {formatNumber(score)}</b>}
    </>
  );
}

/** The line under the beaker: what the aimed pour will touch and cause, or the step that the tally is on. */
export function Forecast({ aiming, preview }: { aiming: Aiming; preview: Preview | null }): ReactElement {
  const { table, isPouring } = usePlay();
  const { entry, steps } = useCounting();
  const vial = table.bench.hand[aiming.place];

  function content(): ReactNode {
    if (aiming.marked) return 'Choose the vials to swap for new ones.';
    if (preview) return <Prediction preview={preview} />;
    if (!isPouring) return table.phase.kind === 'round' && 'Aim the next vial.';
    const step = entry?.tally.steps[steps - 1];
    return (
      step &&
      `${nameOfSource(step.source)} ${amountOf(step)} ${step.op === 'mult' || step.op === 'chips' ? step.op : ''}`
    );
  }

  return (
    <div className="forecast">
      <p role="group" aria-label="Forecast">
        {content()}
      </p>
      <p className="forecast-vial">{vial && !isPouring && <Prose text={faceOfVial(vial).text} />}</p>
    </div>
  );
}
