import type { ReactElement } from 'react';
import { furyAt } from '../../rules/duel/tuning';
import { useDuel, useShown } from '../live-context';
import { InspectButton } from '../parts/InspectButton';
import { useEdition } from '../use-edition';
import { clockText } from '../words';

function Clock(): ReactElement {
  const edition = useEdition();
  const { clock, fury } = useShown(({ wells }) => {
    const tick = Math.min(...wells.map(({ well }) => well.tick));
    return wells[0] ? { clock: clockText(tick), fury: furyAt(edition, tick) } : { clock: '', fury: 0 };
  });
  return (
    <p className="flex grow items-baseline gap-x-3 leading-none font-extrabold max-sm:flex-col sm:order-1">
      <span className="text-muted tabular-nums">{clock}</span>
      {fury > 0 && <span className="text-xs text-danger sm:text-sm">Fury {fury}</span>}
    </p>
  );
}

export function VersusStatus({ onInspect }: { onInspect: () => void }): ReactElement {
  const { decided, kind } = useDuel(({ results, phase }) => ({ decided: results.length, kind: phase.kind }));
  const hasEnded = useShown(({ wells }) => Boolean(wells[0]?.ending));
  return (
    <div className="flex items-center gap-x-2 whitespace-nowrap sm:gap-x-3">
      <p className="font-display text-xl leading-none font-bold">
        {kind === 'over' ? 'Versus' : `Round ${hasEnded ? decided : decided + 1}`}
      </p>
      <Clock />
      <InspectButton label="Cards" onClick={onInspect} />
    </div>
  );
}
