import { range } from 'es-toolkit';
import { useEffect, useRef } from 'react';
import type { CSSProperties, ReactElement } from 'react';
import type { Vector3 } from 'three';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import { menuActions } from '../../../../engine/input/actions';
import { useActions } from '../../../../engine/input/use-actions';
import { TRAY_SIZE } from '../../rules/deal';
import { scriptedMove, trayToPlay } from '../../rules/moves';
import { GAP, tilesOf } from '../../rules/stack';
import type { PowerUp, View } from '../../rules/state';
import { heightOf, TILT } from '../../scene/layout';
import type { Layout } from '../../scene/layout';
import type { Selection } from '../../scene/selection';
import { stacksActions } from '../actions';
import css from '../styles.module.css';
import { cellName, describeStack } from '../words';
import { cellTowards } from './cursor';
import type { Direction } from './cursor';
import { Ring } from './Ring';

const MIN_PIXELS = 40;
/** Pointers pass through to the canvas, and pick there. */
const OVERLAY = `pointer-events-none absolute -translate-1/2 ${css.control}`;

interface Props {
  readonly view: View;
  readonly layout: Layout;
  readonly hand: Selection;
  readonly animating: boolean;
  readonly skip: () => void;
}

function boxAt(layout: Layout, point: Vector3, width: number, height: number): CSSProperties {
  const { x, y } = layout.toScreen(point);
  const pixels = (units: number): number => Math.max(MIN_PIXELS, units * layout.pixelsPerUnit);
  return { left: x, top: y, width: pixels(width), height: pixels(height) };
}

/** The slots that still hold a stack, going round from the one after `from`. */
function filledSlots(view: View, from: number, step: 1 | -1): number[] {
  return range(TRAY_SIZE)
    .map((turn) => (from + step * (turn + 1) + 2 * TRAY_SIZE) % TRAY_SIZE)
    .filter((slot) => trayToPlay(view)[slot]);
}

/** A named button over each cell and tray slot, for keyboards, gamepads and screen readers. */
export function BoardControls({ view, layout, hand, animating, skip }: Props): ReactElement {
  const holding = useStore(hand.store, (current) => current.holding);
  const cells = useRef<(HTMLButtonElement | null)[]>([]);
  const slots = useRef<(HTMLButtonElement | null)[]>([]);
  const lastCell = useRef<number | null>(null);
  const scripted = animating ? null : scriptedMove(view);
  const { pixelsPerUnit } = layout;
  const heldSlot = holding?.type === 'place' ? holding.slot : null;

  // When the turn comes back from the computer, the focus may be on a slot that only its tray had filled.
  useEffect(() => {
    const focused = slots.current.findIndex((button) => button === document.activeElement);
    if (focused < 0 || trayToPlay(view)[focused]) return;
    slots.current[filledSlots(view, focused, 1)[0] ?? focused]?.focus();
  }, [view]);

  function focusBoard(): void {
    const middle = cells.current[Math.floor(view.stacks.length / 2)] ?? cells.current.find(Boolean);
    (cells.current[lastCell.current ?? -1] ?? middle)?.focus();
    hand.point(lastCell.current);
  }

  function take(slot: number | undefined): void {
    if (slot === undefined) return;
    if (hand.isHoldingSlot(slot)) hand.drop();
    else if (hand.take(slot)) focusBoard();
  }

  function takePowerUp(powerUp: PowerUp): void {
    hand.takePowerUp(powerUp);
    if (hand.holding) focusBoard();
  }

  async function pressCell(cell: number): Promise<void> {
    if (animating) return skip();
    if (await hand.useOn(cell)) slots.current[filledSlots(hand.view, -1, 1)[0] ?? 0]?.focus();
  }

  function focusCell(cell: number): void {
    lastCell.current = cell;
    hand.point(cell);
  }

  /** Returns false at the board's edge, where focus goes on to whatever is nearest. */
  function step(direction: Direction): boolean {
    const from = cells.current.findIndex((button) => button === document.activeElement);
    const to = from < 0 ? null : cellTowards(view.stacks, from, direction);
    if (to !== null) cells.current[to]?.focus();
    return to !== null;
  }

  useActions(menuActions, {
    cancel: () => hand.drop(),
    up: () => step('up'),
    down: () => step('down'),
    left: () => step('left'),
    right: () => step('right'),
  });
  useActions(stacksActions, {
    first: () => take(0),
    second: () => take(1),
    third: () => take(2),
    next: () => take(filledSlots(hand.view, heldSlot ?? -1, 1)[0]),
    previous: () => take(filledSlots(hand.view, heldSlot ?? 0, -1)[0]),
    undo: () => void hand.undo(),
    hammer: () => takePowerUp('hammer'),
    swap: () => takePowerUp('swap'),
    redeal: () => takePowerUp('redeal'),
  });

  return (
    <>
      {trayToPlay(view).map((stack, slot) => (
        <button
          key={slot}
          ref={(button) => void (slots.current[slot] = button)}
          type="button"
          aria-label={`Tray ${slot + 1}: ${describeStack(stack ?? '')}`}
          aria-pressed={slot === heldSlot}
          data-focus-first={stack ? '' : undefined}
          className={OVERLAY}
          style={boxAt(layout, itemAt(layout.slots, slot), 2.1, 2)}
          onClick={() => take(slot)}
        >
          <Ring width={2.4 * pixelsPerUnit} rise={0} isCue={slot === scripted?.slot && heldSlot !== slot} />
        </button>
      ))}
      {view.stacks.map(
        (stack, cell) =>
          stack !== GAP && (
            <button
              key={cell}
              ref={(button) => void (cells.current[cell] = button)}
              type="button"
              aria-label={`${cellName(view, cell)}: ${describeStack(stack)}`}
              className={OVERLAY}
              style={boxAt(layout, layout.cellAt(cell), 1.5, 1.25)}
              onFocus={() => focusCell(cell)}
              onBlur={() => hand.point(null)}
              onClick={() => void pressCell(cell)}
            >
              <Ring
                width={1.9 * pixelsPerUnit}
                rise={heightOf(tilesOf(stack).length) * Math.sin(TILT) * pixelsPerUnit}
                isCue={cell === scripted?.cell && heldSlot === scripted.slot}
              />
            </button>
          ),
      )}
    </>
  );
}
