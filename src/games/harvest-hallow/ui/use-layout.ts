import { useStore } from 'zustand';
import { screenSize } from '../../../ui/screen-size';

/** A desktop, a phone on its side, or an upright phone. */
export type Layout = 'wide' | 'short' | 'tall';

/** Measured in rem, as a larger interface needs the compact layouts sooner. A media query would not see that. */
function currentLayout(): Layout {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [width, height] = [innerWidth / rem, innerHeight / rem];
  if (width >= 67 && height >= 38) return 'wide';
  return width >= 33 && width / height >= 1.2 ? 'short' : 'tall';
}

export function useLayout(): Layout {
  return useStore(screenSize, currentLayout);
}
