import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useSize } from '../../../../ui/use-size';
import { LOOKS } from '../../art/palette';
import { preferences } from '../../preferences';
import { kitOf } from '../../rules/kit';
import { SIDES } from '../../rules/preview';
import type { Preview } from '../../rules/preview';
import { Reading } from '../../rules/reading';
import type { Reacted } from '../../rules/sand/ledger';
import type { Entry } from '../../rules/state';
import { VIEW_BOX } from '../../scene/frame';
import { SandStage } from '../../scene/SandStage';
import { poursOfRound, useAct, usePlay } from '../play-context';
import { GlassBack, GlassFront, HeldVial } from './Glass';
import { Labels } from './Labels';
import { Markers } from './Markers';
import { chipsIn } from './Tally';
import type { Aiming } from './use-aiming';
import { useBenchPointer } from './use-bench-input';

function Paths({ preview, colour }: { preview: Preview; colour: string }): ReactElement {
  return (
    <svg aria-hidden viewBox={VIEW_BOX} className="layer" fill="none" stroke={colour} strokeLinecap="round">
      {preview.paths.map(({ points }, index) => (
        <g key={index}>
          <polyline points={points.join(' ')} strokeWidth="1.2" strokeOpacity="0.07" strokeLinecap="butt" />
          {(index % SIDES.length) % 4 === 0 && (
            <polyline
              points={points.join(' ')}
              strokeWidth="0.6"
              strokeOpacity="0.85"
              strokeDasharray="0 2.6"
            />
          )}
        </g>
      ))}
    </svg>
  );
}

/** The vial and the numbers of the pour that is being shown. */
function Pouring({ entry, pixels }: { entry: Entry; pixels: number }): ReactElement {
  const { table, discoveries } = usePlay();
  const { remaining, reactions, steps } = useAct((act) => act);
  const reading = new Reading(kitOf(table), entry.moment, entry.outcome);
  const source = entry.tally.steps[steps - 1]?.source;
  const chipsOf = (reacted: Reacted): number => reading.chipsOf([reacted]);
  return (
    <>
      <HeldVial vial={entry.moment.vial} aim={entry.moment.aim} remaining={remaining} />
      <Markers
        {...{ reactions, pixels, chipsOf, discoveries }}
        counting={source?.kind === 'reaction' ? source.id : undefined}
      />
    </>
  );
}

export function BeakerView({ aiming, preview }: { aiming: Aiming; preview: Preview | null }): ReactElement {
  const { table, show, discoveries } = usePlay();
  const { setup, bench } = table;
  const [area, setArea] = useState<HTMLElement | null>(null);
  const pixels = useSize(area)?.width ?? 400;
  const entry = useAct((act) => act.entry);
  const isShaken = useAct(
    (act) => act.entry !== null && act.reactions.some(({ id }) => id === 'blast' || id === 'flash'),
  );
  const showsLabels = useStore(preferences, ({ labels }) => labels);
  const last = poursOfRound(table).at(-1);
  const vial = bench.hand[aiming.place];
  useBenchPointer(area, aiming);

  return (
    <div className="beaker-room">
      <div
        ref={setArea}
        data-play-area
        data-shaken={isShaken || undefined}
        role="group"
        aria-label="Beaker"
        className="beaker"
      >
        <GlassBack beaker={setup.beaker} />
        <SandStage field={show.field} />
        <GlassFront beaker={setup.beaker} />
        {!entry && showsLabels && <Labels grid={bench.grid} />}
        {entry && <Pouring entry={entry} pixels={pixels} />}
        {!entry && !preview && last && (
          <Markers
            reactions={last.outcome.reactions}
            pixels={pixels}
            chipsOf={chipsIn(last)}
            discoveries={discoveries}
          />
        )}
        {preview && vial && <Paths preview={preview} colour={LOOKS[vial.material].light} />}
        {!entry && vial && table.phase.kind === 'round' && (
          <HeldVial vial={vial} aim={aiming.aim} remaining={1} />
        )}
        {preview?.reactions && <Markers reactions={preview.reactions} pixels={pixels} />}
      </div>
    </div>
  );
}
