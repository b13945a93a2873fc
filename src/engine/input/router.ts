import { actionFor } from './actions';
import type { ActionSet } from './actions';
import type { Control } from './controls';

/** Where a press came from. */
export interface Press {
  readonly control: Control;
  /** On the clock of `performance.now`. */
  readonly time: number;
  /** Which gamepad, counted from 0, if it was one. */
  readonly pad?: number;
  readonly repeat?: boolean;
}

export interface ActionEvent<Name extends string = string> extends Press {
  readonly action: Name;
  readonly down: boolean;
}

/**
 * The order in which listeners get a press: a dialog, the game, the frame, then focus movement. While a dialog
 * is open, the game and the frame get nothing.
 */
export type Layer = (typeof LAYERS)[number];
const LAYERS = ['dialog', 'game', 'frame', 'focus'] as const;

export interface Listener<Name extends string = string> {
  readonly set: ActionSet<Name>;
  readonly layer: Layer;
  /** Returns whether it used the press. If not, the next listener is asked. */
  handle(event: ActionEvent<Name>): boolean;
}

interface Hold {
  readonly listener: Listener;
  readonly event: ActionEvent;
}

function holdKey({ control, pad }: Press): string {
  return `${control}@${pad ?? ''}`;
}

/** Turns presses from any device into named actions. Whoever takes a press also gets its release. */
export class InputRouter {
  private listeners: Listener[] = [];
  private readonly holds = new Map<string, Hold>();
  private capturer: ((control: Control) => void) | null = null;
  private dialogs = 0;

  get isCapturing(): boolean {
    return this.capturer !== null;
  }

  /** Whether an action has taken this key, which is still down. */
  isHeld(control: Control): boolean {
    return this.holds.has(holdKey({ control, time: 0 }));
  }

  /** Within a layer, the latest listener is asked first. Returns the function that stops listening. */
  listen<Name extends string>(listener: Listener<Name>): () => void {
    const rank = ({ layer }: Listener): number => LAYERS.indexOf(layer);
    this.listeners = [listener, ...this.listeners].sort((a, b) => rank(a) - rank(b));
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  /** Blocks the game's and the frame's listeners until the returned function is called. */
  blockGame(): () => void {
    this.dialogs++;
    this.releaseAll(performance.now());
    return () => {
      this.dialogs--;
    };
  }

  /** Hands the next press to `capturer` alone, for rebinding. Returns the function that gives up. */
  capture(capturer: (control: Control) => void): () => void {
    this.capturer = capturer;
    return () => {
      if (this.capturer === capturer) this.capturer = null;
    };
  }

  /** Returns whether anyone used the press. */
  press(press: Press): boolean {
    const { capturer } = this;
    if (capturer) {
      if (press.repeat) return true;
      this.capturer = null;
      capturer(press.control);
      return true;
    }
    const hold = this.holds.get(holdKey(press));
    if (press.repeat && hold && !hold.listener.set.actions[hold.event.action]?.repeats) return true;
    return this.offer(press, (set) => actionFor(set, press.control));
  }

  /** Presses an action directly, for an on-screen button. Release it with the same `press`. */
  pressAction<Name extends string>(set: ActionSet<Name>, action: Name, press: Press): boolean {
    return this.offer(press, (candidate) => (candidate === set ? action : undefined));
  }

  release(press: Press): boolean {
    const hold = this.holds.get(holdKey(press));
    this.holds.delete(holdKey(press));
    hold?.listener.handle({ ...hold.event, time: press.time, down: false, repeat: false });
    return hold !== undefined;
  }

  releaseAll(time: number): void {
    for (const { event } of Array.from(this.holds.values())) this.release({ ...event, time });
  }

  private offer(press: Press, actionIn: (set: ActionSet) => string | undefined): boolean {
    for (const listener of this.listeners) {
      if (this.dialogs > 0 && (listener.layer === 'game' || listener.layer === 'frame')) continue;
      const action = actionIn(listener.set);
      if (action === undefined || (press.repeat && !listener.set.actions[action]?.repeats)) continue;
      const event = { ...press, action, down: true };
      if (!listener.handle(event)) continue;
      this.holds.set(holdKey(press), { listener, event });
      return true;
    }
    return false;
  }
}

export const input = new InputRouter();
