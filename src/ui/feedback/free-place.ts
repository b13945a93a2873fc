import { range, sumBy } from 'es-toolkit';
import { bestBy } from '../../engine/core/arrays';

const STEP_PIXELS = 8;
const MARGIN_PIXELS = 4;
const USUAL_TOP = 60;
/** In a narrower column, a notice is too hard to read. */
const MIN_WIDTH = 140;
const PLAY_AREA = '[data-play-area]';
/** What a notice should not cover, and how much each matters. */
const OBSTACLES = [
  ['button, a[href], input, select, textarea, h1, h2, h3, [role=timer], [role=alert]', 4],
  [PLAY_AREA, 3],
  ['header, p, li, td, dd, output', 1],
] as const;

interface Obstacle {
  readonly box: DOMRect;
  readonly weight: number;
}

/** A strip of the screen in which the notices may be centred, by its distance from each side. */
interface Column {
  readonly left: number;
  readonly right: number;
}

function obstaclesIn(scope: Element, notices: Element): Obstacle[] {
  return OBSTACLES.flatMap(([selector, weight]) =>
    Array.from(scope.querySelectorAll(selector))
      .filter((element) => !notices.contains(element))
      .map((element) => ({ box: element.getBoundingClientRect(), weight })),
  );
}

/** The whole width, and each side of the play area that has room. */
function columnsIn(scope: Element): Column[] {
  const whole = { left: 0, right: 0 };
  const area = scope.querySelector(PLAY_AREA)?.getBoundingClientRect();
  if (!area) return [whole];
  const sides = [
    { left: 0, right: innerWidth - area.left },
    { left: area.right, right: 0 },
  ];
  return [whole, ...sides.filter(({ left, right }) => innerWidth - left - right >= MIN_WIDTH)];
}

function setColumn({ style }: HTMLElement, { left, right }: Column): void {
  style.left = `${left + MARGIN_PIXELS}px`;
  style.right = `${right + MARGIN_PIXELS}px`;
}

function overlap(from: number, to: number, otherFrom: number, otherTo: number): number {
  return Math.max(0, Math.min(to, otherTo) - Math.max(from, otherFrom));
}

/** Each top edge that notices of this size could have, with what it costs in cover and in distance from the usual one. */
function topsFor(
  { left, right, height }: DOMRect,
  obstacles: readonly Obstacle[],
): { top: number; cost: number }[] {
  const steps = Math.floor((innerHeight - height - 2 * MARGIN_PIXELS) / STEP_PIXELS);
  const tops = range(Math.max(0, steps) + 1).map((step) => MARGIN_PIXELS + step * STEP_PIXELS);
  return tops.map((top) => {
    const covered = sumBy(obstacles, ({ box, weight }) => {
      return (
        weight * overlap(left, right, box.left, box.right) * overlap(top, top + height, box.top, box.bottom)
      );
    });
    return { top, cost: covered + Math.abs(top - USUAL_TOP) };
  });
}

/** Moves the notices to where they cover the least. */
export function moveToFreePlace(notices: HTMLElement): void {
  // Behind an open dialog, nothing matters.
  const scope = Array.from(document.querySelectorAll('[role=dialog]')).at(-1) ?? document.body;
  const obstacles = obstaclesIn(scope, notices);
  const places = columnsIn(scope).flatMap((column) => {
    // The text wraps differently in each column.
    setColumn(notices, column);
    return topsFor(notices.getBoundingClientRect(), obstacles).map((place) => ({ ...place, column }));
  });
  const { column, top } = bestBy(places, ({ cost }) => -cost);
  setColumn(notices, column);
  notices.style.top = `${top}px`;
}
