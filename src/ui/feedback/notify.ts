import { createStore } from 'zustand/vanilla';
import { playSound } from '../../engine/audio/mixer';
import { REFUSED } from '../sounds';

const MAX_TOASTS = 3;
const MAX_ANNOUNCEMENTS = 4;
const BRIEF_MS = 2200;
const LINK_MS = 15_000;
/** A toast this new when the page changes was raised by what changed it, and is meant for the next page. */
const LEAVING_MS = 1000;
const MS_PER_CHARACTER = 55;

export interface Notice {
  readonly id: number;
  readonly text: string;
  readonly isProblem?: boolean;
  /** Makes it an award, with this heading. */
  readonly award?: string;
  /** Somewhere to go about it, by a path from `paths`. Such a notice stays for longer. */
  readonly link?: { readonly label: string; readonly to: string };
  /** It is as true on any other page, and so outlasts this one. So does a notice with a link. */
  readonly isSiteWide?: boolean;
}

interface Notices {
  readonly toasts: readonly (Notice & { readonly shownAt: number })[];
  readonly announcements: readonly Notice[];
}

export const notices = createStore<Notices>(() => ({
  toasts: [],
  announcements: [],
}));

let lastId = 0;
let lastRefusal = 0;

export function dismiss(id: number): void {
  notices.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other.id !== id) }));
}

/** Shows a message for as long as it takes to read. */
export function toast(text: string, look: Omit<Notice, 'id' | 'text'> = {}): void {
  const id = ++lastId;
  const notice = { id, text, shownAt: Date.now(), ...look };
  notices.setState(({ toasts }) => ({
    toasts: [...toasts.filter((other) => other.text !== text), notice].slice(-MAX_TOASTS),
  }));
  setTimeout(() => dismiss(id), (look.link ? LINK_MS : BRIEF_MS) + text.length * MS_PER_CHARACTER);
}

export function clearAwards(): void {
  notices.setState(({ toasts }) => ({ toasts: toasts.filter(({ award }) => !award) }));
}

/** For when the player goes to another page. */
export function clearPageToasts(): void {
  for (const { id, award, link, isSiteWide, shownAt } of notices.getState().toasts) {
    const isForNextPage = !award && Date.now() - shownAt < LEAVING_MS;
    if (!link && !isSiteWide && !isForNextPage) dismiss(id);
  }
}

/** A refusal is stale as soon as the player does something else. */
export function clearRefusal(): void {
  if (notices.getState().toasts.some(({ id }) => id === lastRefusal)) dismiss(lastRefusal);
}

/** Answers something that the player may not do, with the reason and a sound. */
export function sayRefused(reason: string): void {
  clearRefusal();
  playSound(REFUSED);
  toast(reason, { isProblem: true });
  lastRefusal = lastId;
}

/** Tells a screen reader what happened. */
export function announce(text: string): void {
  const id = ++lastId;
  notices.setState(({ announcements }) => ({
    announcements: [...announcements, { id, text }].slice(-MAX_ANNOUNCEMENTS),
  }));
}
