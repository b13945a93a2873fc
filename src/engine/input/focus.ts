import { bestBy } from '../core/arrays';
import { menuActions } from './actions';
import { deviceOf } from './controls';
import { input } from './router';
import type { ActionEvent } from './router';

const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
const HEADINGS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
/** How much worse it is to be off to the side than to be further ahead. */
const SIDEWAYS_COST = 1.5;
const SCROLL_PIXELS = 120;

type Direction = keyof typeof HEADINGS;

/** Whether the screen has just changed what it asks for, so that a key was aimed at what it asked before. */
export function isScreenFresh(): boolean {
  return document.querySelector('[data-fresh]') !== null;
}

/** Only the topmost dialog can be reached while one is open. */
function activeScope(): Element {
  return Array.from(document.querySelectorAll('[role=dialog], [role=alertdialog]')).at(-1) ?? document.body;
}

function reachable(scope: Element): HTMLElement[] {
  return Array.from(scope.querySelectorAll<HTMLElement>(FOCUSABLE)).filter((element) => {
    return !element.matches(':disabled, [inert] *, [data-tab-only] *') && element.getClientRects().length > 0;
  });
}

/** How far `to` is when heading from `from`; infinite if it does not lie that way. */
function travelCost(from: DOMRect, to: DOMRect, direction: Direction): number {
  const [headingX, headingY] = HEADINGS[direction];
  const offsetX = to.x + to.width / 2 - (from.x + from.width / 2);
  const offsetY = to.y + to.height / 2 - (from.y + from.height / 2);
  const [along, across] = headingX === 0 ? (['height', 'width'] as const) : (['width', 'height'] as const);
  const ahead = offsetX * headingX + offsetY * headingY;
  if (ahead < Math.min(from[along], to[along]) * 0.6) return Infinity;

  const gap = Math.max(0, ahead - (from[along] + to[along]) / 2);
  // A narrow control counts as in line with a wide one that spans it.
  const slack = Math.abs(from[across] - to[across]) / 2;
  const aside = Math.max(0, Math.abs(offsetX * headingY + offsetY * headingX) - slack);
  // The distance between centres settles ties among neighbours that touch.
  return gap + aside * SIDEWAYS_COST + Math.hypot(offsetX, offsetY) / 10;
}

function moveFocus(direction: Direction): void {
  const scope = activeScope();
  const candidates = reachable(scope);
  const current = candidates.find((element) => element === document.activeElement);
  if (!current)
    return (candidates.find((element) => 'focusFirst' in element.dataset) ?? candidates[0])?.focus();

  const from = current.getBoundingClientRect();
  const costOf = (element: HTMLElement): number =>
    travelCost(from, element.getBoundingClientRect(), direction);
  const next = bestBy(candidates, (element) => -costOf(element));
  const isScrolling = current.matches('[data-scrolls]') && scrollBy(current, direction);
  if (!isScrolling && Number.isFinite(costOf(next))) next.focus();
}

/** Returns whether there was any further to go. */
function scrollBy(element: Element, direction: Direction): boolean {
  const before = element.scrollTop;
  element.scrollTop += HEADINGS[direction][1] * SCROLL_PIXELS;
  return element.scrollTop !== before;
}

/** Sliders know only the keyboard, so a gamepad's press is passed to them as a key. */
function nudgeSlider(slider: Element, direction: 'left' | 'right'): void {
  const key = direction === 'left' ? 'ArrowLeft' : 'ArrowRight';
  slider.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
}

function handle({ action, control, down }: ActionEvent<keyof typeof menuActions.actions>): boolean {
  if (!down || action === 'cancel' || action === 'pause') return false;
  const focused = document.activeElement;
  // A gamepad does not make the browser show its focus ring.
  if (deviceOf(control) === 'gamepad') document.documentElement.dataset.gamepad = '';

  if (action === 'confirm') {
    if (!(focused instanceof HTMLElement) || focused === document.body) moveFocus('down');
    else if (!focused.closest('[data-fresh]')) focused.click();
  } else if (focused?.role === 'slider' && (action === 'left' || action === 'right')) {
    nudgeSlider(focused, action);
  } else {
    moveFocus(action);
  }
  return true;
}

/** Lets the menu actions move focus to the nearest control in a direction, and press it. */
export function watchFocusActions(signal: AbortSignal): void {
  signal.addEventListener('abort', input.listen({ set: menuActions, layer: 'focus', handle }));
  addEventListener('pointerdown', () => delete document.documentElement.dataset.gamepad, { signal });
}
