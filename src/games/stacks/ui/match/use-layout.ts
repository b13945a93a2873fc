import { useMemo } from 'react';
import { useSize } from '../../../../ui/use-size';
import { GAP } from '../../rules/stack';
import type { Stack } from '../../rules/stack';
import { Layout, layoutWithTray } from '../../scene/layout';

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
    const cells = Array.from(shape);
    return hasTray ? layoutWithTray(cells, size) : new Layout(cells, size, 'none');
  }, [size, shape, hasTray]);
}
