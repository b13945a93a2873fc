import type { ReactElement } from 'react';
import { GameFrame } from '../../../ui/play/frame/GameFrame';
import { Study } from '../art/Study';
import type { Table } from '../rules/state';
import { EndOfRun } from './EndOfRun';
import { RoundScreen } from './round/RoundScreen';
import { EncounterScreen } from './shop/EncounterScreen';
import { ShopScreen } from './shop/ShopScreen';
import { Status } from './Status';
import css from './styles/index.module.css';
import { useRun } from './use-run';
import { Victory } from './Victory';

function Place({ table: { phase, bench } }: { table: Table }): ReactElement {
  switch (phase.kind) {
    case 'shop':
      return <ShopScreen shop={phase} />;
    case 'encounter':
      return <EncounterScreen meeting={phase} />;
    case 'triumph':
      return <Victory />;
    default:
      return <RoundScreen key={bench.round} />;
  }
}

export function Screen(): ReactElement {
  const { table, isPouring } = useRun();
  const { phase } = table;
  // When a pour ends by itself, Pour takes the place of Skip.
  const step = `${phase.kind} ${isPouring}`;
  return (
    <GameFrame className={css.laboratory} status={<Status />} step={step}>
      <Study />
      <Place table={table} />
      {phase.kind === 'over' && <EndOfRun />}
    </GameFrame>
  );
}
