import { ArrowRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { counted } from '../../../../engine/core/text';
import { Swatch } from '../../art/Swatch';
import { MATERIALS } from '../../rules/content/materials';
import { REACTIONS } from '../../rules/content/reactions';
import { poursOfRound } from '../../rules/pours';
import type { Preview } from '../../rules/preview';
import { formatNumber } from '../../rules/scoring/numbers';
import { faceOfVial } from '../parts/faces';
import { Mark } from '../parts/Mark';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { useCounting, usePourProgress, useRun } from '../use-run';
import { amountOf, nameOfSource } from '../words';
import { Recap } from './Recap';
import { detailOf } from './Tally';
import type { Aiming } from './use-aiming';
import { useHeldVials } from './use-held-vials';

const GIVES = <ArrowRight role="img" aria-label="gives" className="size-4" />;

function Prediction({ preview }: { preview: Preview }): ReactElement {
  const { touches, reactions, score, setups, isPartial } = preview;
  const links = Math.max(1, ...(reactions ?? []).map(({ depth }) => depth)) - 1;
  const hasRoomForNames = (reactions?.length ?? 0) < 10;
  return (
    <p role="group" aria-label="Forecast" data-crowded={(reactions?.length ?? 0) > 5 || undefined}>
      {touches.slice(0, 3).map((material) => (
        <span key={material}>
          <Swatch material={material} />
          {hasRoomForNames && <span aria-hidden>{MATERIALS[material].name}</span>}
        </span>
      ))}
      {touches.length === 0 && <span>Bare glass</span>}
      {GIVES}
      {reactions?.map(({ id }) => (
        <span key={id} className={css.forecastReaction}>
          <Mark id={id} />
          <span aria-hidden>{REACTIONS[id].name}</span>
        </span>
      ))}
      {reactions?.length === 0 && <span>{isPartial ? 'no reaction at first' : 'no reaction'}</span>}
      {isPartial && reactions && reactions.length > 0 && (
        <span className="font-semibold opacity-80">(and maybe more)</span>
      )}
      {setups.length > 0 && <b className={css.forecastSetups}>{counted(setups.length, 'setup')}</b>}
      {!reactions && <span>who knows?</span>}
      {!isPartial && reactions && reactions.length > 1 && (
        <b>
          {reactions.length} kinds, {counted(links, 'link')}
        </b>
      )}
      {score !== null && <b>= {formatNumber(score)}</b>}
    </p>
  );
}

/** The step that the tally has just reached. */
function Commentary(): ReactElement | null {
  const edition = useEdition();
  const { entry, steps } = useCounting();
  const count = usePourProgress((act) => act.steps);
  // Every reaction is listed before it is counted, so the last step is not always the one reached.
  const step = steps[count - 1] ?? steps.at(-1);
  if (!entry || !step) return null;
  return (
    <p>
      {nameOfSource(edition, step.source)} <small>{detailOf(edition, step.source, entry)}</small>
      <b>
        {amountOf(step)} {step.op === 'mult' || step.op === 'chips' ? step.op : ''}
      </b>
    </p>
  );
}

/** The line under the beaker: what the aimed pour will touch and cause, or else how the last one scored. */
export function Forecast({ aiming, preview }: { aiming: Aiming; preview: Preview | null }): ReactElement {
  const edition = useEdition();
  const { table, isPouring } = useRun();
  const held = useHeldVials()[aiming.place];
  const last = poursOfRound(table).at(-1);
  const { armed, problem } = aiming.tool;

  function content(): ReactNode {
    if (aiming.marked) return <p>Choose the vials to swap for new ones.</p>;
    if (isPouring) return <Commentary />;
    const tool = armed && edition.tools[armed.id];
    if (tool && armed.isPlacing) return <p role="status">{problem ?? `${tool.name}: ${tool.text}`}</p>;
    if (!preview) return last && <Recap entry={last} />;
    const hasRoom = (preview.reactions?.length ?? 0) <= 1;
    return (
      <>
        <Prediction preview={preview} />
        {tool && (
          <p className={css.forecastTool}>
            {'edit' in tool ? (
              `The ${tool.name} goes with this pour. Choose it again to put it back.`
            ) : (
              <>
                <b>{tool.name}:</b> {tool.text}
              </>
            )}
          </p>
        )}
        {held && hasRoom && !tool && (
          <p className={css.forecastVial}>{faceOfVial(edition, held.vial).text}</p>
        )}
      </>
    );
  }

  return <div className={css.forecast}>{content()}</div>;
}
