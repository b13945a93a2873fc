import { useEffect, useRef } from 'react';
import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { isLeftBehind } from '../../rules/readiness';
import { usePlay, useShown } from '../play-context';

export function BeginButton({ onBegin }: { onBegin: () => void }): ReactElement {
  const { match } = usePlay();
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
