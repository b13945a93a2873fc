import { clamp } from 'es-toolkit';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import { trayToPlay } from '../../rules/moves';
import { runsOf } from '../../rules/stack';
import type { View } from '../../rules/state';
import type { Layout } from '../../scene/layout';
import type { Selection } from '../../scene/selection';
import { StackIcon } from '../StackIcon';

const ROW_PIXELS = 26;
const PADDING_PIXELS = 12;

/** Every run of the stack that is pointed at or held down, as those beneath are thin and may be out of sight. */
export function Layers({
  view,
  layout,
  hand,
}: {
  view: View;
  layout: Layout;
  hand: Selection;
}): ReactElement | null {
  const { target, pointedSlot } = useStore(hand.store);
  const stack = (pointedSlot === null ? view.stacks[target ?? -1] : trayToPlay(view)[pointedSlot]) ?? '';
  const runs = runsOf(stack);
  if (runs.length === 0) return null;

  const { x, y } = layout.toScreen(
    pointedSlot === null ? layout.cellAt(target ?? 0) : itemAt(layout.slots, pointedSlot),
  );
  const { width, height } = layout.size;
  const rows = Math.min(runs.length, Math.floor((height - PADDING_PIXELS) / ROW_PIXELS));
  const tall = rows * ROW_PIXELS + PADDING_PIXELS;
  // Beside the stack and a little above, where no finger covers it.
  const aside = layout.pixelsPerUnit * 1.05;
  const side = x > width / 2 ? { right: width - x + aside } : { left: x + aside };
  return (
    <ol
      aria-label="Layers, from the top"
      className="pointer-events-none absolute z-10 grid grid-flow-col gap-x-2 rounded-xl bg-page/95 px-2 py-[6px] text-[16px] font-extrabold shadow-xl ring-2 ring-ink/60"
      style={{
        ...side,
        top: clamp(y - tall, 0, height - tall),
        gridTemplateRows: `repeat(${rows}, ${ROW_PIXELS}px)`,
      }}
    >
      {runs.map(({ tile, count }, index) => (
        <li key={index} className="flex items-center gap-1">
          <StackIcon stack={tile} className="w-[30px]" /> {count}
        </li>
      ))}
    </ol>
  );
}
