import { type ReactElement, useDeferredValue } from 'react';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { useSize } from '../../../../ui/use-size';
import { LOOKS } from '../../art/palette';
import { discoveries } from '../../progress';
import { poursOfRound } from '../../rules/pours';
import type { Preview } from '../../rules/preview';
import { HEIGHT, WIDTH } from '../../rules/sand/grid';
import type { Entry } from '../../rules/state';
import { VIEW_BOX } from '../../scene/frame';
import { SandStage } from '../../scene/SandStage';
import { DeferredInk } from '../deferred/DeferredPicture';
import { SaveClipButton } from '../parts/SaveClipButton';
import { preferences } from '../preferences';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { useCounting, usePourProgress, useRun } from '../use-run';
import { Announcements } from './Announcements';
import { Climax } from './Climax';
import { GlassBack, GlassFront, HeldVial } from './Glass';
import { Labels, regionsToName, Wires } from './Labels';
import { Markers } from './Markers';
import { Paths } from './Paths';
import { placeLabels } from './placement';
import { regionsOf } from './regions';
import { chipsIn } from './Tally';
import type { Aiming } from './use-aiming';
import { useBenchPointer } from './use-bench-input';
import { useHeldVials } from './use-held-vials';

/** The tool in hand, over its column. One that needs no placing hangs beside the vial. */
function ToolInHand({ aiming: { tool, column } }: { aiming: Aiming }): ReactElement | null {
  const edition = useEdition();
  if (!tool.armed) return null;
  const { id, x, isPlacing } = tool.armed;
  const hasColumn = 'edit' in edition.tools[id];
  const beside = column + (column < WIDTH / 2 ? 10 : -10);
  return (
    <svg aria-hidden viewBox={VIEW_BOX} className={css.layer}>
      {isPlacing && <path d={`M${x + 0.5} 9V${HEIGHT}`} className={css.toolColumn} />}
      <g
        opacity={tool.problem ? 0.45 : 1}
        transform={hasColumn ? `translate(${x + 0.5} 5)` : `translate(${beside} -6)`}
      >
        <circle r="4.6" fill="#f7edd4" stroke="#f0a92c" strokeWidth="0.5" />
        <g transform="scale(0.14) translate(-24 -24)">
          <DeferredInk of={(all) => all.TOOL_PICTURES[id]} />
        </g>
      </g>
    </svg>
  );
}

function EmptyingVial({ entry: { moment } }: { entry: Entry }): ReactElement {
  const remaining = usePourProgress((act) => act.remaining);
  return <HeldVial vial={moment.vial} aim={moment.aim} remaining={remaining} />;
}

/** The numbers of the pour that is being shown. */
function RisingMarkers({ pixels }: { pixels: number }): ReactElement {
  const found = useStore(discoveries);
  const reactions = usePourProgress((act) => act.reactions);
  const steps = usePourProgress((act) => act.steps);
  const chipsOf = chipsIn(useCounting().steps);
  const lit = steps === 0 ? reactions.at(-1) : reactions[steps - 1];
  return (
    <Markers {...{ reactions, pixels, chipsOf }} discoveries={found} lit={lit?.id} isNamed={steps === 0} />
  );
}

export function BeakerView({ aiming, preview }: { aiming: Aiming; preview: Preview | null }): ReactElement {
  const { table, performer } = useRun();
  const { setup, bench } = table;
  const [area, setArea] = useState<HTMLElement | null>(null);
  const [isDrawn, setDrawn] = useState(false);
  const pixels = useSize(area)?.width ?? 400;
  const entry = usePourProgress((act) => act.entry);
  const isShaken = usePourProgress(
    (act) => act.entry !== null && act.reactions.some(({ id }) => id === 'blast' || id === 'flash'),
  );
  const showsLabels = useStore(preferences, ({ labels }) => labels);
  const grid = entry?.moment.grid ?? preview?.grid ?? bench.grid;
  const labelled = useDeferredValue(grid);
  const regions = useMemo(() => regionsOf(labelled), [labelled]);
  const isPlacing = aiming.tool.armed?.isPlacing ?? false;
  const held = useHeldVials()[aiming.place];
  const last = poursOfRound(table).at(-1);
  const named = showsLabels && preview && held ? regionsToName(regions, preview, held.partners) : [];
  const labels = placeLabels(named, pixels);
  useBenchPointer(area, aiming);
  useEffect(() => performer.showGrid(grid), [performer, grid]);

  return (
    <div className={css.beakerRoom}>
      <div
        ref={setArea}
        data-play-area
        data-shaken={isShaken || undefined}
        role="group"
        aria-label="Beaker"
        className={css.beaker}
      >
        <GlassBack beaker={setup.beaker} />
        {isDrawn && <Wires regions={regions} />}
        <SandStage field={performer.field} onDrawn={setDrawn} />
        <GlassFront beaker={setup.beaker} />
        {entry && <EmptyingVial entry={entry} />}
        {entry && <RisingMarkers pixels={pixels} />}
        {!entry && !preview && last && (
          <Markers reactions={last.outcome.reactions} pixels={pixels} chipsOf={chipsIn(last.tally.steps)} />
        )}
        {!entry && <ToolInHand aiming={aiming} />}
        {!entry && held && !isPlacing && table.phase.kind === 'round' && (
          <HeldVial vial={held.vial} aim={aiming.aim} remaining={1} />
        )}
        {isDrawn && preview && held && (
          <>
            {!isPlacing && <Paths preview={preview} colour={LOOKS[held.vial.material].light} />}
            {!isPlacing && <Markers reactions={preview.reactions ?? []} pixels={pixels} labels={labels} />}
            {showsLabels && <Labels labels={labels} pixels={pixels} partners={held.partners} />}
          </>
        )}
        {entry && <Climax entry={entry} beaker={area} />}
        <Announcements />
      </div>
      {table.phase.kind === 'payday' && <SaveClipButton className={css.clipButton} />}
    </div>
  );
}
