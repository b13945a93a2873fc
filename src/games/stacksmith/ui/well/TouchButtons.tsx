import { ArrowDownToLine, ChevronDown, ChevronLeft, ChevronRight, RotateCcw, RotateCw } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { PointerEvent, ReactElement } from 'react';
import { input } from '../../../../engine/input/router';
import { activeEffectsOf } from '../../rules/fight/active-effects';
import { soloActions } from '../input/actions';
import type { PieceAction } from '../input/actions';
import { useWell } from '../live-context';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';

type Sign = LucideIcon | string;

const THUMBS: readonly (readonly (readonly [PieceAction, Sign])[])[] = [
  [
    ['hold', 'Hold'],
    ['softDrop', ChevronDown],
    ['left', ChevronLeft],
    ['right', ChevronRight],
  ],
  [
    ['flip', '180°'],
    ['hardDrop', ArrowDownToLine],
    ['turnLeft', RotateCcw],
    ['turnRight', RotateCw],
  ],
];

function TouchButton({ action, Icon }: { action: PieceAction; Icon: Sign }): ReactElement {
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
      {typeof Icon === 'string' ? Icon : <Icon />}
    </button>
  );
}

export function TouchButtons(): ReactElement {
  const edition = useEdition();
  const hasSocket = useWell(({ loadout }) => activeEffectsOf(edition, loadout).traits.holdSockets > 0);
  return (
    <div className={css.touchButtons}>
      {THUMBS.map((buttons, thumb) => (
        <div key={thumb}>
          {buttons.map(([action, Icon]) =>
            action === 'hold' && !hasSocket ? (
              <span key={action} />
            ) : (
              <TouchButton key={action} action={action} Icon={Icon} />
            ),
          )}
        </div>
      ))}
    </div>
  );
}
