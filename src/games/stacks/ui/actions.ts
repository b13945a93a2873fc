import { defineActions } from '../../../engine/input/actions';
import { PAD } from '../../../engine/input/controls';

export const stacksActions = defineActions({
  id: 'stacks',
  label: 'Stacks',
  actions: {
    first: { label: 'First stack', controls: ['key:Digit1'] },
    second: { label: 'Second stack', controls: ['key:Digit2'] },
    third: { label: 'Third stack', controls: ['key:Digit3'] },
    next: { label: 'Next stack', controls: ['key:KeyE', PAD.rightBumper] },
    previous: { label: 'Previous stack', controls: ['key:KeyQ', PAD.leftBumper] },
    undo: { label: 'Undo', controls: ['key:KeyU', 'key:Ctrl+z', PAD.y] },
    hammer: { label: 'Hammer', controls: ['key:KeyH', PAD.x] },
    swap: { label: 'Swap', controls: ['key:KeyS', PAD.leftTrigger] },
    redeal: { label: 'New tray', controls: ['key:KeyN', PAD.rightTrigger] },
  },
});
