import { range, sumBy } from 'es-toolkit';
import { bestBy } from '../../engine/core/arrays';

const STEP_PIXELS = 8;
const MARGIN_PIXELS = 4;
/** What a notice should not cover, and how much each matters. */
const OBSTACLES = [
  ['button, a[href], input, select, textarea, h1, h2, h3, [role=timer], [role=alert]', 4],
  ['header, p, li, td, dd, output', 1],
] as const;

interface Obstacle {
  readonly box: DOMRect;
  readonly weight: number;
}

/** Behind an open dialog, nothing matters. */
function obstaclesFor(notices: Element): Obstacle[] {
  const scope = Array.from(document.querySelectorAll('[role=dialog]')).at(-1) ?? document.body;
  return OBSTACLES.flatMap(([selector, weight]) =>
    Array.from(scope.querySelectorAll(selector))
      .filter((element) => !notices.contains(element))
      .map((element) => ({ box: element.getBoundingClientRect(), weight })),
  );
}

function overlap(from: number, to: number, otherFrom: number, otherTo: number): number {
  return Math.max(0, Math.min(to, otherTo) - Math.max(from, otherFrom));
}

/** The top edge at which the notices cover the least, and of those the nearest to `usualTop`. */
export function freeTopFor(notices: Element, usualTop: number): number {
  const { left, right, height } = notices.getBoundingClientRect();
  const obstacles = obstaclesFor(notices);
  function costAt(top: number): number {
    const covered = sumBy(obstacles, ({ box, weight }) => {
      return (
        weight * overlap(left, right, box.left, box.right) * overlap(top, top + height, box.top, box.bottom)
      );
    });
    return covered + Math.abs(top - usualTop);
  }
  const places = Math.floor((innerHeight - height - 2 * MARGIN_PIXELS) / STEP_PIXELS);
  const tops = range(Math.max(0, places) + 1).map((step) => MARGIN_PIXELS + step * STEP_PIXELS);
  return bestBy([usualTop, ...tops], (top) => -costAt(top));
}
