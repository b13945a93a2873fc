import { defineActions } from '../../../../engine/input/actions';
import type { Action, ActionSet } from '../../../../engine/input/actions';
import { PAD } from '../../../../engine/input/controls';
import type { Control } from '../../../../engine/input/controls';

export type PieceAction =
  'left' | 'right' | 'softDrop' | 'hardDrop' | 'turnRight' | 'turnLeft' | 'flip' | 'hold' | 'ability';

function pieceActions(
  id: string,
  label: string,
  controls: Record<PieceAction, Control[]>,
  group?: string,
): ActionSet<PieceAction> {
  const actions: Record<PieceAction, Action> = {
    left: { label: 'Move left', controls: controls.left },
    right: { label: 'Move right', controls: controls.right },
    softDrop: { label: 'Soft drop', controls: controls.softDrop },
    hardDrop: { label: 'Hard drop', controls: controls.hardDrop },
    turnRight: { label: 'Turn right', controls: controls.turnRight },
    turnLeft: { label: 'Turn left', controls: controls.turnLeft },
    flip: { label: 'Turn 180°', controls: controls.flip },
    hold: { label: 'Hold', controls: controls.hold },
    ability: { label: 'Ability', controls: controls.ability },
  };
  return defineActions({ id, label, actions, group });
}

export const soloActions = pieceActions('stacksmith', 'Solo keys, and every controller', {
  left: ['key:ArrowLeft', PAD.left, PAD.stickLeft],
  right: ['key:ArrowRight', PAD.right, PAD.stickRight],
  softDrop: ['key:ArrowDown', PAD.down, PAD.stickDown],
  hardDrop: ['key:Space', PAD.up],
  turnRight: ['key:ArrowUp', 'key:KeyX', PAD.a],
  turnLeft: ['key:KeyZ', PAD.b, PAD.x],
  flip: ['key:KeyA', PAD.y],
  hold: ['key:KeyC', 'key:ShiftLeft', PAD.leftBumper, PAD.rightBumper],
  ability: ['key:KeyV', PAD.leftTrigger, PAD.rightTrigger],
});

export const quickActions = defineActions({
  id: 'stacksmith-quick',
  label: 'Quick play',
  actions: {
    restart: { label: 'Restart', controls: ['key:KeyR', PAD.select] },
    undo: { label: 'Undo, in practice', controls: ['key:KeyU', 'key:Ctrl+z'], repeats: true },
  },
});

/** The two halves of one keyboard, by seat. */
export const relayActions = [
  pieceActions(
    'stacksmith-sun',
    'Two at one keyboard: Sun',
    {
      left: ['key:KeyA'],
      right: ['key:KeyD'],
      softDrop: ['key:KeyS'],
      hardDrop: ['key:Space'],
      turnRight: ['key:KeyW'],
      turnLeft: ['key:KeyQ'],
      flip: ['key:KeyE'],
      hold: ['key:KeyC'],
      ability: ['key:KeyF'],
    },
    'one keyboard',
  ),
  pieceActions(
    'stacksmith-moon',
    'Two at one keyboard: Moon',
    {
      left: ['key:ArrowLeft'],
      right: ['key:ArrowRight'],
      softDrop: ['key:ArrowDown'],
      hardDrop: ['key:Enter'],
      turnRight: ['key:ArrowUp'],
      turnLeft: ['key:Period'],
      flip: ['key:Comma'],
      hold: ['key:ShiftRight'],
      ability: ['key:Slash'],
    },
    'one keyboard',
  ),
];
