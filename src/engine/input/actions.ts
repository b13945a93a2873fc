import { keysOf } from '../core/arrays';
import { settings } from '../storage/settings';
import { PAD } from './controls';
import type { Control } from './controls';

export interface Action {
  /** As the list of controls shows it. */
  readonly label: string;
  readonly controls: readonly Control[];
  /** Fires again while held, as the arrows do in a menu. */
  readonly repeats?: boolean;
}

/** Actions that are listened to, and rebound, together. */
export interface ActionSet<Name extends string = string> {
  readonly id: string;
  readonly label: string;
  readonly actions: Readonly<Record<Name, Action>>;
  /** Sets with the same group are in use at once, so they cannot share a control. */
  readonly group?: string;
}

export function defineActions<Name extends string>(set: ActionSet<Name>): ActionSet<Name> {
  return set;
}

export const menuActions = defineActions({
  id: 'menus',
  label: 'Menus and boards',
  actions: {
    up: { label: 'Up', controls: ['key:ArrowUp', PAD.up, PAD.stickUp], repeats: true },
    down: { label: 'Down', controls: ['key:ArrowDown', PAD.down, PAD.stickDown], repeats: true },
    left: { label: 'Left', controls: ['key:ArrowLeft', PAD.left, PAD.stickLeft], repeats: true },
    right: { label: 'Right', controls: ['key:ArrowRight', PAD.right, PAD.stickRight], repeats: true },
    confirm: { label: 'Choose', controls: ['key:Enter', 'key:Space', PAD.a] },
    cancel: { label: 'Back or deselect', controls: ['key:Escape', PAD.b, 'mouse:2', 'touch:2'] },
    pause: { label: 'Pause', controls: ['key:KeyP', PAD.start] },
  },
});

export function controlsOf<Name extends string>(set: ActionSet<Name>, name: Name): readonly Control[] {
  return settings.getState().bindings[`${set.id}.${name}`] ?? set.actions[name].controls;
}

export function actionFor<Name extends string>(set: ActionSet<Name>, control: Control): Name | undefined {
  return keysOf(set.actions).find((name) => controlsOf(set, name).includes(control));
}

function setControls(set: ActionSet, name: string, controls: Control[]): void {
  settings.update(({ bindings }) => ({ bindings: { ...bindings, [`${set.id}.${name}`]: controls } }));
}

export function unbind(set: ActionSet, name: string, control: Control): void {
  const others = controlsOf(set, name).filter((bound) => bound !== control);
  setControls(set, name, others);
}

export interface BoundAction {
  readonly set: ActionSet;
  readonly name: string;
}

/** Gives a control to an action. Returns the action that lost it, in the same set or in `others` of its group. */
export function bind(
  set: ActionSet,
  name: string,
  control: Control,
  others: readonly ActionSet[] = [],
): BoundAction | undefined {
  if (actionFor(set, control) === name) return undefined;
  const rivals = [set, ...others.filter(({ group }) => group !== undefined && group === set.group)];
  const [loser] = rivals.flatMap((rival) => {
    const taken = actionFor(rival, control);
    return taken ? [{ set: rival, name: taken }] : [];
  });
  if (loser) unbind(loser.set, loser.name, control);
  setControls(set, name, [...controlsOf(set, name), control]);
  return loser;
}

export function resetBindings(set: ActionSet): void {
  settings.update(({ bindings }) => ({
    bindings: Object.fromEntries(Object.entries(bindings).filter(([key]) => !key.startsWith(`${set.id}.`))),
  }));
}
