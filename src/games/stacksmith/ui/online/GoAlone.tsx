import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { graceMsOf } from '../../rules/run/readiness';
import { useDecide, useLivePlay, useShown } from '../live-context';
import { useWait } from './use-wait';

/** The server's count runs a little behind this screen's. */
const MARGIN_SECONDS = 1;

/** Offered once the other smith's grace has run out. With `countsDown`, it shows how long that will take. */
export function GoAlone({ countsDown = false }: { countsDown?: boolean }): ReactElement | null {
  const { seats, info } = useLivePlay().match;
  const decide = useDecide();
  const { seat, seconds } = useWait();
  const left = useShown(({ view }) => graceMsOf(view)) / 1000 + MARGIN_SECONDS - seconds;
  if (seat === null || seats.length === 0 || (left > 0 && !countsDown)) return null;
  const label = info.setup.versus ? 'Claim the win' : 'Go on alone';
  return (
    <Button
      look={left > 0 ? 'plain' : 'primary'}
      disabled={left > 0}
      onClick={() => decide({ type: 'alone' })}
    >
      {left > 0 ? `${label} in ${left} s` : label}
    </Button>
  );
}
