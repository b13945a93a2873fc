import { tableOf } from '../../../engine/core/arrays';
import { defineActions } from '../../../engine/input/actions';
import { PAD } from '../../../engine/input/controls';

export const benchActions = defineActions({
  id: 'pour-decisions',
  label: 'Pouring',
  actions: {
    left: { label: 'Move left', controls: ['key:KeyA', 'key:ArrowLeft', PAD.stickLeft], repeats: true },
    right: { label: 'Move right', controls: ['key:KeyD', 'key:ArrowRight', PAD.stickRight], repeats: true },
    tiltLeft: { label: 'Tilt left', controls: ['key:KeyQ', PAD.leftTrigger], repeats: true },
    tiltRight: { label: 'Tilt right', controls: ['key:KeyE', PAD.rightTrigger], repeats: true },
    previous: {
      label: 'Previous vial',
      controls: ['key:ArrowUp', 'key:KeyW', PAD.leftBumper],
      repeats: true,
    },
    next: { label: 'Next vial', controls: ['key:ArrowDown', 'key:KeyS', PAD.rightBumper], repeats: true },
    pour: { label: 'Pour, or skip a pour', controls: ['key:Space', 'key:Enter', PAD.a] },
    redraw: { label: 'Redraw, or take back in a puzzle', controls: ['key:KeyR', PAD.x] },
    tool: { label: 'Next tool', controls: ['key:KeyT', PAD.stickUp] },
    speed: { label: 'Change speed', controls: ['key:KeyF', PAD.select] },
    deck: { label: 'Show the deck', controls: ['key:KeyV', PAD.y] },
  },
});

export const sandboxActions = defineActions({
  id: 'pour-decisions-sandbox',
  label: 'The sandbox',
  actions: {
    pause: { label: 'Pause', controls: ['key:KeyP', PAD.start] },
    step: { label: 'Step', controls: ['key:Period', PAD.x], repeats: true },
    undo: { label: 'Undo', controls: ['key:KeyU', 'key:Ctrl+z', PAD.y], repeats: true },
    brush: { label: 'Next brush size', controls: ['key:KeyB', PAD.rightBumper] },
  },
});

/** The number keys, one for each place in the largest hand. */
export const handActions = defineActions({
  id: 'pour-decisions-hand',
  label: 'Choosing a vial',
  actions: tableOf(['1', '2', '3', '4', '5', '6', '7'], (digit) => ({
    label: `Vial ${digit}`,
    controls: [`key:Digit${digit}`],
  })),
});
