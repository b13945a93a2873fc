import type { Brush, Shape } from '../formats/comments';
import type { Square } from '../rules/types';

const RIGHT_BUTTON = 2;

export interface DrawingHandlers {
  squareAt(point: { x: number; y: number }): Square | undefined;
  /** The shape so far, while the button is down. */
  preview(shape: Shape | null): void;
  finish(shape: Shape): void;
  /** Drops a premove or a piece in hand. True if there was one, and the press then draws nothing. */
  cancel(): boolean;
}

function brushOf({ shiftKey, ctrlKey, altKey, metaKey }: MouseEvent): Brush {
  if (shiftKey || ctrlKey) return altKey || metaKey ? 'yellow' : 'red';
  return altKey || metaKey ? 'blue' : 'green';
}

/** Drawing a shape again rubs it out, unless it is in another colour. */
export function toggled(shapes: readonly Shape[], shape: Shape): Shape[] {
  const twin = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
  const others = shapes.filter((other) => other !== twin);
  return twin?.brush === shape.brush ? others : [...others, shape];
}

/** Follows drags with the right button until `signal` aborts. */
export function trackDrawing(board: HTMLElement, handlers: DrawingHandlers, signal: AbortSignal): void {
  let start: Pick<Shape, 'from' | 'brush'> | null = null;

  function squareOf({ clientX, clientY }: MouseEvent): Square | undefined {
    const { left, top } = board.getBoundingClientRect();
    return handlers.squareAt({ x: clientX - left, y: clientY - top });
  }

  function shapeTo(event: MouseEvent): Shape | null {
    const to = squareOf(event);
    return start && to ? { ...start, to } : null;
  }

  function onDown(event: PointerEvent): void {
    const from = event.button === RIGHT_BUTTON ? squareOf(event) : undefined;
    if (!from || handlers.cancel()) return;
    start = { from, brush: brushOf(event) };
    board.setPointerCapture(event.pointerId);
  }

  function onEnd(event: PointerEvent): void {
    if (!start) return;
    const shape = event.type === 'pointerup' ? shapeTo(event) : null;
    start = null;
    handlers.preview(null);
    if (shape) handlers.finish(shape);
  }

  board.addEventListener('pointerdown', onDown, { signal });
  // A second button that goes down during a drag sends no pointerdown.
  board.addEventListener('mousedown', ({ button }) => button === RIGHT_BUTTON && handlers.cancel(), {
    signal,
  });
  board.addEventListener('pointermove', (event) => start && handlers.preview(shapeTo(event)), { signal });
  board.addEventListener('pointerup', onEnd, { signal });
  board.addEventListener('pointercancel', onEnd, { signal });
  board.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
