import { PAD } from './controls';
import type { Control } from './controls';

type PadState = Pick<Gamepad, 'mapping' | 'axes'> & {
  readonly buttons: readonly { readonly pressed: boolean }[];
};

const STICK_AXES = 4;
/** Chrome reports a d-pad that it does not know as one axis, which goes from -1 (up) clockwise to 1. */
const HAT_AXIS = 9;
const HAT = [
  [PAD.up],
  [PAD.up, PAD.right],
  [PAD.right],
  [PAD.right, PAD.down],
  [PAD.down],
  [PAD.down, PAD.left],
  [PAD.left],
  [PAD.left, PAD.up],
];

function tilted(
  tilt: number,
  deadZone: number,
  [negative, positive]: readonly [Control, Control],
): Control[] {
  if (Math.abs(tilt) <= deadZone) return [];
  return [tilt > 0 ? positive : negative];
}

/** Without the standard mapping, the d-pad is a hat or else the last two axes. */
function unmappedDpad(axes: readonly number[]): Control[] {
  const hat = axes[HAT_AXIS];
  // It reads 0 until it is first touched, and more than 1 at rest.
  if (hat !== undefined) return hat === 0 ? [] : (HAT[Math.round(((hat + 1) * (HAT.length - 1)) / 2)] ?? []);
  if (axes.length < STICK_AXES + 2) return [];
  const [across = 0, along = 0] = axes.slice(-2);
  return [...tilted(across, 0.5, [PAD.left, PAD.right]), ...tilted(along, 0.5, [PAD.up, PAD.down])];
}

export function controlsDownOn({ mapping, buttons, axes }: PadState, deadZone: number): Control[] {
  const pressed = buttons.flatMap((button, index) => (button.pressed ? [`pad:${index}`] : []));
  const sticks = axes.slice(0, STICK_AXES).flatMap((tilt, index) => {
    return tilted(tilt, deadZone, [`axis:${index}-`, `axis:${index}+`]);
  });
  return [...pressed, ...sticks, ...(mapping === 'standard' ? [] : unmappedDpad(axes))];
}
