import type { ReactElement } from 'react';
import { furyAt } from '../../rules/duel/tuning';
import { useDuel, useShown } from '../play-context';
import { clockText } from '../words';

export function VersusStatus(): ReactElement {
  const { decided, kind } = useDuel(({ results, phase }) => ({ decided: results.length, kind: phase.kind }));
  const { clock, fury, hasEnded } = useShown(({ wells }) => {
    const tick = Math.min(...wells.map(({ well }) => well.tick));
    return wells[0]
      ? { clock: clockText(tick), fury: furyAt(tick), hasEnded: wells[0].ending !== null }
      : { clock: '', fury: 0, hasEnded: false };
  });
  return (
    <div className="flex items-baseline gap-x-3 whitespace-nowrap">
      <p className="font-display text-xl leading-none font-bold">
        {kind === 'over' ? 'Versus' : `Round ${hasEnded ? decided : decided + 1}`}
      </p>
      <p className="font-extrabold text-muted tabular-nums">{clock}</p>
      {fury > 0 && <p className="text-sm font-extrabold text-danger">Fury {fury}</p>}
    </div>
  );
}
