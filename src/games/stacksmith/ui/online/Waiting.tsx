import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { isReplay } from '../../../../engine/match/replay-match';
import { SMITHS } from '../../art/ingots';
import { Portrait } from '../../art/Portrait';
import { unreadySeats } from '../../rules/run/readiness';
import { useLivePlay, useShown } from '../live-context';
import css from '../styles/index.module.css';
import { smithName } from '../words';
import { GoAlone } from './GoAlone';
import { useWait } from './use-wait';

/** Longer than the count before a fight, during which nobody moves either. */
const SILENT_SECONDS = 4;

/** Says who an online fight is standing still for. */
export function Waiting({ className = '' }: { className?: string }): ReactElement | null {
  const { match } = useLivePlay();
  const unready = useShown(({ view }) => unreadySeats(view).filter((seat) => !match.seats.includes(seat)));
  const wait = useWait();
  const silent = wait.seat !== null && wait.seconds >= SILENT_SECONDS ? [wait.seat] : [];
  const awaited = unready.length > 0 ? unready : silent;
  if (awaited.length === 0 || isReplay(match)) return null;
  return (
    <div role="status" className={`${css.ready} ${css.plate} text-center ${className}`}>
      <div className="flex justify-center short:hidden">
        {awaited.map((seat) => (
          <Portrait key={seat} figure={itemAt(SMITHS, seat).figure} className="w-[6em]" />
        ))}
      </div>
      <p className={`${css.readyTaunt} wrap-anywhere`}>
        Waiting for <bdi>{awaited.map((seat) => smithName(match.info.players, seat)).join(' and ')}</bdi>
      </p>
      <p className="col-span-full text-muted">Nothing falls until both smiths are ready.</p>
      <GoAlone countsDown />
    </div>
  );
}
