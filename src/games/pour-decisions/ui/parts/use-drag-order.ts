import { useRef, useState } from 'react';
import type { ComponentProps, PointerEvent } from 'react';

const DRAG_PIXELS = 10;

interface Drag {
  readonly from: number;
  readonly to: number;
  readonly offset: string;
}

/** The place of the item whose middle is nearest to the pointer, among those beside the dragged one. */
function placeAt({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): number {
  const items = Array.from(currentTarget.parentElement?.querySelectorAll<HTMLElement>('[data-order]') ?? []);
  const distances = items.map((item) => {
    const { x, y, width, height } = item.getBoundingClientRect();
    // The dragged one has moved with the pointer, and counts from where it began.
    const [dx = 0, dy = 0] = item.style.translate.split(' ').map((length) => parseFloat(length) || 0);
    return Math.hypot(x + width / 2 - dx - clientX, y + height / 2 - dy - clientY);
  });
  return distances.indexOf(Math.min(...distances));
}

/** Returns the props that let a button be dragged onto another's place. A press that does not travel is a click. */
export function useDragOrder(
  onMove: (from: number, to: number) => void,
): (place: number) => ComponentProps<'button'> & Record<`data-${string}`, unknown> {
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef({ x: 0, y: 0, hasTravelled: false });

  return (place) => ({
    'data-order': place,
    'data-drop': (drag?.to === place && drag.from !== place) || undefined,
    style: drag?.from === place ? { translate: drag.offset, zIndex: 5 } : undefined,
    onPointerDown(event) {
      press.current = { x: event.clientX, y: event.clientY, hasTravelled: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const [dx, dy] = [event.clientX - press.current.x, event.clientY - press.current.y];
      if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
      press.current.hasTravelled ||= Math.hypot(dx, dy) > DRAG_PIXELS;
      if (press.current.hasTravelled) setDrag({ from: place, to: placeAt(event), offset: `${dx}px ${dy}px` });
    },
    onPointerUp(event) {
      const to = placeAt(event);
      if (press.current.hasTravelled && to !== place) onMove(place, to);
    },
    onLostPointerCapture: () => setDrag(null),
    onClickCapture(event) {
      if (press.current.hasTravelled && event.detail > 0) event.stopPropagation();
    },
  });
}
