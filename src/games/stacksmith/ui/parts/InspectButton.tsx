import { ShoppingBag } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { usePlay } from '../play-context';

export function InspectButton({ label, onClick }: { label: string; onClick: () => void }): ReactElement {
  const { online, versus } = usePlay().match.info.setup;
  // A phone's top bar has no room for the word beside a clock or a room's buttons.
  const isTight = online || versus;
  return (
    <Button look="quiet" data-coach="bag" className="min-w-10 gap-1.5 px-2" onClick={onClick}>
      <ShoppingBag /> <span className={isTight ? 'max-sm:sr-only' : ''}>{label}</span>
    </Button>
  );
}
