import { useStore } from 'zustand';
import { screenSize } from '../../../../ui/screen-size';
import type { ScreenSize } from '../../../../ui/screen-size';

/** A desktop, a phone on its side, or an upright phone. */
export type Layout = 'wide' | 'short' | 'tall';

function layoutFor({ width, height }: ScreenSize): Layout {
  if (width >= 67 && height >= 38) return 'wide';
  return width >= 33 && width / height >= 1.2 ? 'short' : 'tall';
}

export function useLayout(): Layout {
  return useStore(screenSize, layoutFor);
}
