import { defineActions } from '../../../engine/input/actions';
import { PAD } from '../../../engine/input/controls';

export const villageActions = defineActions({
  id: 'harvest-hallow',
  label: 'Harvest-Hallow',
  actions: {
    turnLeft: { label: 'Turn the village left', controls: ['key:KeyQ', PAD.leftBumper], repeats: true },
    turnRight: { label: 'Turn the village right', controls: ['key:KeyE', PAD.rightBumper], repeats: true },
    zoomIn: { label: 'Zoom in', controls: ['key:Equal', PAD.rightTrigger], repeats: true },
    zoomOut: { label: 'Zoom out', controls: ['key:Minus', PAD.leftTrigger], repeats: true },
    resetView: { label: 'Reset the view', controls: ['key:KeyR', PAD.select] },
    place: { label: 'Confirm the placement', controls: ['key:KeyC', PAD.x] },
    log: { label: 'Village log', controls: ['key:KeyL', PAD.y] },
  },
});
