/**
 * One physical thing that can be pressed, as text:
 * `key:KeyA` (by position), `key:Ctrl+z` (by letter), `mouse:2`, `touch:2` (a two-finger tap),
 * `pad:0` (a button of the standard layout) or `axis:1+` (a stick pushed one way).
 */
export type Control = string;

export type Device = 'keyboard' | 'pointer' | 'gamepad';

export const PAD = {
  a: 'pad:0',
  b: 'pad:1',
  x: 'pad:2',
  y: 'pad:3',
  leftBumper: 'pad:4',
  rightBumper: 'pad:5',
  leftTrigger: 'pad:6',
  rightTrigger: 'pad:7',
  select: 'pad:8',
  start: 'pad:9',
  up: 'pad:12',
  down: 'pad:13',
  left: 'pad:14',
  right: 'pad:15',
  stickLeft: 'axis:0-',
  stickRight: 'axis:0+',
  stickUp: 'axis:1-',
  stickDown: 'axis:1+',
} as const;

const NAMES: Readonly<Record<Control, string>> = {
  [PAD.a]: 'Pad A',
  [PAD.b]: 'Pad B',
  [PAD.x]: 'Pad X',
  [PAD.y]: 'Pad Y',
  [PAD.leftBumper]: 'Pad LB',
  [PAD.rightBumper]: 'Pad RB',
  [PAD.leftTrigger]: 'Pad LT',
  [PAD.rightTrigger]: 'Pad RT',
  [PAD.select]: 'Pad Select',
  [PAD.start]: 'Pad Start',
  [PAD.up]: 'D-pad up',
  [PAD.down]: 'D-pad down',
  [PAD.left]: 'D-pad left',
  [PAD.right]: 'D-pad right',
  [PAD.stickLeft]: 'Stick left',
  [PAD.stickRight]: 'Stick right',
  [PAD.stickUp]: 'Stick up',
  [PAD.stickDown]: 'Stick down',
  'mouse:1': 'Middle click',
  'mouse:2': 'Right click',
  'touch:2': 'Two-finger tap',
  'touch:3': 'Three-finger tap',
  'key:Escape': 'Esc',
};

/** What is printed on the keys of this keyboard, by their position, as far as that is known. */
const keycaps = new Map<string, string>();

/** Only some browsers tell the layout, so it is also learnt from each key that is typed. */
export function learnKeycap(code: string, character: string): void {
  const isWritingKey = !code.startsWith('Numpad') && !code.startsWith('Digit');
  if (isWritingKey && /^\S$/u.test(character))
    keycaps.set(code, character === 'ß' ? character : character.toUpperCase());
}

export function deviceOf(control: Control): Device {
  if (control.startsWith('key:')) return 'keyboard';
  return /^(pad|axis):/.test(control) ? 'gamepad' : 'pointer';
}

export function nameOf(control: Control): string {
  const known = NAMES[control];
  if (known) return known;
  const [kind = '', code = ''] = control.split(':');
  if (kind !== 'key') return `${kind.charAt(0).toUpperCase()}${kind.slice(1)} ${code}`;
  const keycap = keycaps.get(code);
  if (keycap) return keycap;
  return code
    .replace(/^(Key|Digit|Arrow)/, '')
    .replace(/([a-z])([A-Z\d])/g, '$1 $2')
    .replace(/\+.$/, (letter) => letter.toUpperCase());
}

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey'>;

/** Chords go by letter, so that Ctrl+Z is where the keycaps say. A layout without Latin letters goes by position. */
export function controlOfKey({ key, code, ctrlKey, metaKey, shiftKey }: KeyPress): Control {
  const isModifier = /^(Control|Meta|Shift|Alt)/.test(code);
  if (isModifier || !(ctrlKey || metaKey)) return `key:${code}`;
  const letter = /^[a-z]$/i.test(key) ? key : /^Key([A-Z])$/.exec(code)?.[1];
  return `key:Ctrl+${shiftKey ? 'Shift+' : ''}${letter?.toLowerCase() ?? code}`;
}
