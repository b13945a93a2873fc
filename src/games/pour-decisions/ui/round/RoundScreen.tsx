import type { ReactElement } from 'react';
import { useMemo } from 'react';
import { useStableCallback } from '../../../../ui/use-stable-callback';
import { previewOf } from '../../rules/preview';
import { isSolved } from '../../rules/puzzle/solved';
import { Deferred } from '../deferred/Deferred';
import { Shelf } from '../parts/Shelf';
import css from '../styles/index.module.css';
import { Tutorial } from '../Tutorial';
import { useRun } from '../use-run';
import { BeakerView } from './BeakerView';
import { Controls } from './Controls';
import { Forecast } from './Forecast';
import { Hand } from './Hand';
import { Notebook } from './Notebook';
import { useAiming } from './use-aiming';
import { useBenchKeys } from './use-bench-input';

export function RoundScreen(): ReactElement {
  const { table, canAct } = useRun();
  const { phase } = table;
  const aiming = useAiming();
  const { place, aim } = aiming;
  const { armed, choice } = aiming.tool;
  const isAiming = canAct && phase.kind === 'round' && !aiming.isAdmiring;
  const preview = useMemo(
    () => (isAiming ? previewOf(table, place, aim, choice) : null),
    [isAiming, table, place, aim, choice],
  );
  const toggleTool = useStableCallback(aiming.toggleTool);
  const pick = useStableCallback(aiming.marked ? aiming.toggleMark : aiming.choose);
  useBenchKeys(aiming);

  return (
    <div className={css.bench}>
      <Notebook />
      <BeakerView aiming={aiming} preview={preview} />
      <Shelf armedSlot={armed?.slot} onToggle={canAct && phase.kind === 'round' ? toggleTool : undefined} />
      {phase.kind === 'round' && (
        <>
          <Forecast aiming={aiming} preview={preview} />
          <Hand place={place} marked={aiming.marked} onPick={pick} />
          <Controls aiming={aiming} />
        </>
      )}
      {phase.kind === 'payday' && <Deferred>{({ Payday }) => <Payday slip={phase.slip} />}</Deferred>}
      {phase.kind === 'over' && table.setup.puzzle && !isSolved(table) && (
        <Deferred>{({ PuzzleMissed }) => <PuzzleMissed />}</Deferred>
      )}
      <Tutorial className={css.benchCoach} />
    </div>
  );
}
