import { useEffect, type ReactElement } from 'react';
import { GameFrame } from '../../../ui/play/frame/GameFrame';
import { Study } from '../art/Study';
import { isSingleBeaker } from '../rules/setup';
import type { PublicState } from '../rules/state';
import { Deferred, prefetch } from './deferred/Deferred';
import { RoundScreen } from './round/RoundScreen';
import { Status } from './Status';
import css from './styles/index.module.css';
import { useRun } from './use-run';

/** Time for the beaker to be drawn, and less than it takes to read a hand. */
const PREFETCH_AFTER_MS = 2500;

function Place({ table: { phase, bench } }: { table: PublicState }): ReactElement {
  switch (phase.kind) {
    case 'shop':
      return <Deferred>{({ ShopScreen }) => <ShopScreen shop={phase} />}</Deferred>;
    case 'encounter':
      return <Deferred>{({ EncounterScreen }) => <EncounterScreen meeting={phase} />}</Deferred>;
    case 'triumph':
      return <Deferred>{({ Victory }) => <Victory />}</Deferred>;
    default:
      return <RoundScreen key={bench.round} />;
  }
}

function Ending({ table }: { table: PublicState }): ReactElement {
  return (
    <Deferred>
      {({ EndOfBeaker, EndOfRun }) => (isSingleBeaker(table.setup) ? <EndOfBeaker /> : <EndOfRun />)}
    </Deferred>
  );
}

export function Screen(): ReactElement {
  const { table, isPouring } = useRun();
  const { phase } = table;
  const isBeforeFirstPour = !isPouring && table.run.notebook.length === 0 && !isSingleBeaker(table.setup);
  useEffect(() => {
    const timer = setTimeout(prefetch, isBeforeFirstPour ? PREFETCH_AFTER_MS : 0);
    return () => clearTimeout(timer);
  }, [isBeforeFirstPour]);
  // When a pour ends by itself, Pour takes the place of Skip.
  const step = `${phase.kind} ${isPouring}`;
  return (
    <GameFrame className={css.laboratory} status={<Status />} step={step}>
      <Study />
      <Place table={table} />
      {phase.kind === 'over' && <Ending table={table} />}
    </GameFrame>
  );
}
