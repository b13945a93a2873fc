import { useMemo } from 'react';
import { useSize } from '../../../ui/use-size';
import { GAP } from '../rules/stack';
import type { Stack } from '../rules/stack';
import { Layout } from '../scene/layout';

/** Past this, a tray below would cost the board too much of its height. */
const WIDE_AND_LOW = { ratio: 1.35, height: 430 };

/** The layout for an element. It changes with the element's size and the board's shape, not with its stacks. */
export function useLayout(
  element: HTMLElement | null,
  stacks: readonly Stack[],
  { hasTray = true } = {},
): Layout | null {
  const size = useSize(element);
  const shape = stacks.map((stack) => (stack === GAP ? GAP : '.')).join('');
  return useMemo(() => {
    if (!size) return null;
    const isWideAndLow = size.width / size.height > WIDE_AND_LOW.ratio && size.height < WIDE_AND_LOW.height;
    const side = isWideAndLow ? 'right' : 'below';
    return new Layout(Array.from(shape), size, hasTray ? side : 'none');
  }, [size, shape, hasTray]);
}
