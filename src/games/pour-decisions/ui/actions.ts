import { defineActions } from '../../../engine/input/actions';
import { PAD } from '../../../engine/input/controls';

export const benchActions = defineActions({
  id: 'pour-decisions',
  label: 'Pouring',
  actions: {
    left: { label: 'Move left', controls: ['key:ArrowLeft', 'key:KeyA', PAD.stickLeft], repeats: true },
    right: { label: 'Move right', controls: ['key:ArrowRight', 'key:KeyD', PAD.stickRight], repeats: true },
    tiltLeft: { label: 'Tilt left', controls: ['key:KeyQ', PAD.leftTrigger], repeats: true },
    tiltRight: { label: 'Tilt right', controls: ['key:KeyE', PAD.rightTrigger], repeats: true },
    previous: {
      label: 'Previous vial',
      controls: ['key:ArrowUp', 'key:KeyW', PAD.leftBumper],
      repeats: true,
    },
    next: { label: 'Next vial', controls: ['key:ArrowDown', 'key:KeyS', PAD.rightBumper], repeats: true },
    pour: { label: 'Pour, or skip a pour', controls: ['key:Space', 'key:Enter', PAD.a] },
    redraw: { label: 'Redraw', controls: ['key:KeyR', PAD.x] },
    speed: { label: 'Change speed', controls: ['key:KeyF', PAD.select] },
    deck: { label: 'Show the deck', controls: ['key:KeyV', PAD.y] },
  },
});
