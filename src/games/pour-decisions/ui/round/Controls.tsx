import { ArrowDownLeft, ArrowDownRight, Check, FastForward, RefreshCw, SkipForward } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { counted } from '../../../../engine/core/text';
import { controlsOf } from '../../../../engine/input/actions';
import { deviceOf, nameOf } from '../../../../engine/input/controls';
import { Button, IconButton } from '../../../../ui/controls/Button';
import { useStableCallback } from '../../../../ui/use-stable-callback';
import { isLesson } from '../../rules/lesson';
import { DEGREES_PER_TILT } from '../../rules/sand/jet';
import { activeEffectsOf } from '../../rules/scoring/active-effects';
import { isSingleBeaker } from '../../rules/setup';
import { benchActions } from '../actions';
import { cycleSpeed, preferences } from '../preferences';
import css from '../styles/index.module.css';
import { useRun } from '../use-run';
import type { Aiming } from './use-aiming';
import { useIsJustPlaced } from './use-tool';

function keyOf(action: keyof typeof benchActions.actions): string {
  return nameOf(
    controlsOf(benchActions, action).find((control) => deviceOf(control) === 'keyboard') ?? 'key:?',
  );
}

interface TilterProps {
  readonly tilt: number;
  readonly isUpright: boolean;
  readonly onTilt: (tilt: number) => void;
}

function Tilter({ tilt, isUpright, onTilt }: TilterProps): ReactElement {
  return (
    <div role="group" aria-label="Tilt" className={css.tilter}>
      <IconButton look="plain" aria-disabled={isUpright} label="Tilt left" onClick={() => onTilt(tilt - 1)}>
        <ArrowDownLeft />
      </IconButton>
      <output>{Math.abs(tilt) * DEGREES_PER_TILT}°</output>
      <IconButton look="plain" aria-disabled={isUpright} label="Tilt right" onClick={() => onTilt(tilt + 1)}>
        <ArrowDownRight />
      </IconButton>
    </div>
  );
}

interface AimingProps extends Pick<Aiming, 'tiltTo' | 'redraw' | 'pour'> {
  readonly tilt: number;
  readonly isToolFresh: boolean;
}

/** It leaves out the vial's column, so that aiming does not render it. */
const AimingControls = memo(function AimingControls(props: AimingProps): ReactElement {
  const { tilt, isToolFresh, tiltTo, redraw, pour } = props;
  const { table } = useRun();
  const { pours, redraws, poured } = table.bench;
  return (
    <div data-fresh={isToolFresh || undefined} className={css.controls}>
      <p aria-hidden className={css.keyHints}>
        {keyOf('left')}/{keyOf('right')} aim · {keyOf('tiltLeft')}/{keyOf('tiltRight')} or wheel tilts ·{' '}
        {keyOf('pour')} pours
      </p>
      {table.setup.puzzle && (
        <Button aria-disabled={poured.length === 0} onClick={redraw}>
          Take back
        </Button>
      )}
      {!isSingleBeaker(table.setup) && !isLesson(table) && (
        <Button aria-disabled={redraws === 0} onClick={redraw}>
          <span>
            Redraw <small>{redraws} left</small>
          </span>
        </Button>
      )}
      <Tilter tilt={tilt} isUpright={activeEffectsOf(table).terms.maxTilt === 0} onTilt={tiltTo} />
      <Button look="primary" className={css.mainControl} onClick={pour}>
        <span>
          Pour <small>{pours === 1 ? 'last one' : `${pours} left`}</small>
        </span>
      </Button>
    </div>
  );
});

export function Controls({ aiming }: { aiming: Aiming }): ReactElement {
  const { isPlaying, table, isPouring, skip } = useRun();
  const { pours, redraws } = table.bench;
  const { aim, marked } = aiming;
  const { armed, problem } = aiming.tool;
  const tiltTo = useStableCallback(aiming.tiltTo);
  const redraw = useStableCallback(aiming.redraw);
  const pour = useStableCallback(aiming.pour);
  const isToolFresh = useIsJustPlaced(aiming.tool);
  const speed = useStore(preferences, (current) => current.speed);

  if (!isPlaying) {
    return (
      <p className={`${css.controls} justify-center py-2 text-sm text-page`}>
        {counted(pours, 'pour')} and {counted(redraws, 'redraw')} left
      </p>
    );
  }
  if (isPouring) {
    return (
      <div key="showing" className={css.controls}>
        <Button data-rapid aria-label={`Speed ×${speed}`} onClick={cycleSpeed}>
          <FastForward /> ×{speed}
        </Button>
        <Button className={css.mainControl} onClick={skip}>
          <SkipForward /> Skip
        </Button>
      </div>
    );
  }
  if (marked) {
    return (
      <div key="marking" className={css.controls}>
        <Button onClick={aiming.cancelRedraw}>Keep all</Button>
        <Button
          look="primary"
          className={css.mainControl}
          disabled={marked.length === 0}
          onClick={aiming.redraw}
        >
          <RefreshCw /> Swap {marked.length}
        </Button>
      </div>
    );
  }
  if (armed?.isPlacing) {
    return (
      <div key="placing" className={css.controls}>
        <Button onClick={() => aiming.toggleTool(armed.slot)}>Put back</Button>
        <Button
          look="primary"
          aria-disabled={problem !== null}
          className={css.mainControl}
          onClick={aiming.pour}
        >
          <Check /> Place here
        </Button>
      </div>
    );
  }
  return <AimingControls tilt={aim.tilt} {...{ isToolFresh, tiltTo, redraw, pour }} />;
}
