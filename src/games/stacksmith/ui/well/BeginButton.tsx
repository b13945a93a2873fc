import { useEffect, useRef } from 'react';
import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { isLeftBehind } from '../../rules/run/readiness';
import { useLivePlay, useShown } from '../live-context';

export function BeginButton({ onBegin }: { onBegin: () => void }): ReactElement {
  const { match } = useLivePlay();
  const button = useRef<HTMLButtonElement>(null);
  const label = useShown(({ view, wells }) => {
    if (view.setup.online) return isLeftBehind(view, match.seats[0] ?? 0) ? 'Rejoin' : 'Ready';
    return wells.some(({ well }) => well.tick === 0) ? 'Begin' : 'Resume';
  });
  useEffect(() => button.current?.focus(), []);
  return (
    <Button ref={button} data-focus-first look="primary" className="text-[1.15em]" onClick={onBegin}>
      {label}
    </Button>
  );
}
