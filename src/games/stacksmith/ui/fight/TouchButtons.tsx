import {
  ArrowDownToLine,
  ChevronDown,
  ChevronLeft,
  ChevronRight,
  RefreshCw,
  Replace,
  RotateCcw,
  RotateCw,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { PointerEvent, ReactElement } from 'react';
import { input } from '../../../../engine/input/router';
import { soloActions } from '../input/actions';
import type { PieceAction } from '../input/actions';

const THUMBS: readonly (readonly (readonly [PieceAction, LucideIcon])[])[] = [
  [
    ['hold', Replace],
    ['softDrop', ChevronDown],
    ['left', ChevronLeft],
    ['right', ChevronRight],
  ],
  [
    ['flip', RefreshCw],
    ['hardDrop', ArrowDownToLine],
    ['turnLeft', RotateCcw],
    ['turnRight', RotateCw],
  ],
];

function TouchButton({ action, Icon }: { action: PieceAction; Icon: LucideIcon }): ReactElement {
  const control = `button:${action}`;
  function press({ timeStamp, currentTarget, pointerId }: PointerEvent): void {
    currentTarget.setPointerCapture(pointerId);
    input.pressAction(soloActions, action, { control, time: timeStamp });
  }
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label={soloActions.actions[action].label}
      className={`button touch-none ${action === 'hardDrop' ? 'button-primary' : 'button-plain'}`}
      onPointerDown={press}
      onLostPointerCapture={({ timeStamp }) => input.release({ control, time: timeStamp })}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon />
    </button>
  );
}

export function TouchButtons(): ReactElement {
  return (
    <div className="touch-buttons">
      {THUMBS.map((buttons, thumb) => (
        <div key={thumb}>
          {buttons.map(([action, Icon]) => (
            <TouchButton key={action} action={action} Icon={Icon} />
          ))}
        </div>
      ))}
    </div>
  );
}
