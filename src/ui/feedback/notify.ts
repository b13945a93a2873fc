import { createStore } from 'zustand/vanilla';
import { playSound } from '../../engine/audio/mixer';
import { REFUSED } from '../sounds';

const MAX_TOASTS = 3;
const MAX_ANNOUNCEMENTS = 4;
const BRIEF_MS = 2200;
const MS_PER_CHARACTER = 55;

export interface Notice {
  readonly id: number;
  readonly text: string;
  readonly isProblem?: boolean;
}

export const notices = createStore<Record<'toasts' | 'announcements', readonly Notice[]>>(() => ({
  toasts: [],
  announcements: [],
}));

let lastId = 0;

/** Shows a message for as long as it takes to read. */
export function toast(text: string, { isProblem = false } = {}): void {
  const id = ++lastId;
  notices.setState(({ toasts }) => ({
    toasts: [...toasts.filter((other) => other.text !== text), { id, text, isProblem }].slice(-MAX_TOASTS),
  }));
  setTimeout(
    () => notices.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other.id !== id) })),
    BRIEF_MS + text.length * MS_PER_CHARACTER,
  );
}

/** Answers something that the player may not do, with the reason and a sound. */
export function sayRefused(reason: string): void {
  playSound(REFUSED);
  toast(reason, { isProblem: true });
}

/** Tells a screen reader what happened. */
export function announce(text: string): void {
  const id = ++lastId;
  notices.setState(({ announcements }) => ({
    announcements: [...announcements, { id, text }].slice(-MAX_ANNOUNCEMENTS),
  }));
}
