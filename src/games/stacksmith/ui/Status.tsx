import type { ReactElement } from 'react';
import { counted } from '../../../engine/core/text';
import { editionOf } from '../rules/editions';
import { depthOf } from '../rules/fight/pressure';
import { fightCount } from '../rules/run/map';
import type { PublicState } from '../rules/state';
import { usePublicState } from './live-context';
import { GearRow } from './parts/GearRow';
import { InspectButton } from './parts/InspectButton';
import { Money } from './parts/Money';

const PLACES = {
  map: 'Map',
  reward: 'Spoils',
  forge: 'Forge',
  bargain: 'Bargain',
  drill: 'Quick play',
  setback: 'Defeat',
  over: 'The end',
};

function placeOf(table: PublicState): string {
  const edition = editionOf(table);
  if (table.setup.short) return 'Short game';
  if (table.phase.kind !== 'fight') return PLACES[table.phase.kind];
  return depthOf(table) < fightCount(edition) ? `Fight ${depthOf(table) + 1}/${fightCount(edition)}` : 'Boss';
}

export function Status({ onInspect }: { onInspect: () => void }): ReactElement {
  const { place, money, run, isFighting, isShort } = usePublicState((table) => ({
    isShort: table.setup.short,
    place: placeOf(table),
    money: table.run.money + (table.phase.kind === 'fight' ? table.phase.earned : 0),
    run: table.run,
    isFighting: table.phase.kind === 'fight',
  }));
  return (
    <div className="flex items-center gap-x-1 whitespace-nowrap max-sm:justify-between sm:gap-x-3 short:gap-x-1.5">
      <p className="font-display text-xl leading-none font-bold @max-[21rem]/foundry:text-base short:text-base">
        {place}
      </p>
      {!isShort && <Money amount={money} />}
      <InspectButton label="Bag" labelClassName={isFighting ? 'short:sr-only' : ''} onClick={onInspect} />
      {/* Gear that does not fit wraps out of sight, so that none is cut in half. */}
      {!isFighting && (
        <GearRow
          run={run}
          className="flex max-h-[2.4em] min-w-0 flex-wrap overflow-hidden text-sm max-sm:hidden"
        />
      )}
      {!isFighting && run.scars > 0 && (
        <p className="text-sm text-danger max-sm:hidden">{counted(run.scars, 'scar')}</p>
      )}
    </div>
  );
}
