import { controlsOf } from '../../../../engine/input/actions';
import type { ActionSet } from '../../../../engine/input/actions';
import { deviceOf, nameOf } from '../../../../engine/input/controls';
import type { Device } from '../../../../engine/input/controls';
import { useMediaQuery } from '../../../../ui/media';
import type { PieceAction } from './actions';

export const GESTURES: Readonly<Record<PieceAction, string>> = {
  left: 'Drag sideways',
  right: 'Drag sideways',
  turnLeft: 'Tap left or right',
  turnRight: 'Tap left or right',
  flip: 'Tap twice',
  softDrop: 'Drag down',
  hardDrop: 'Flick down',
  hold: 'Swipe up',
  ability: 'Press and hold',
};

/** The device that hints should speak of. */
export function useDevice(): Device {
  const isTouch = useMediaQuery('(pointer: coarse)');
  if ('gamepad' in document.documentElement.dataset) return 'gamepad';
  return isTouch ? 'pointer' : 'keyboard';
}

export function controlName(set: ActionSet<PieceAction>, action: PieceAction, device: Device): string {
  const control = controlsOf(set, action).find((candidate) => deviceOf(candidate) === device);
  return control ? nameOf(control) : 'Not set';
}
