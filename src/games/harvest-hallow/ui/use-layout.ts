import { useStore } from 'zustand';
import { settings } from '../../../engine/storage/settings';
import { useMediaQuery } from '../../../ui/media';

/** A desktop, a phone on its side, or an upright phone. */
export type Layout = 'wide' | 'short' | 'tall';

/** A larger interface needs the more compact layouts sooner. */
export function useLayout(): Layout {
  const scale = useStore(settings, ({ uiScale }) => uiScale);
  const isRoomy = useMediaQuery(`(min-width: ${1080 * scale}px) and (min-height: ${620 * scale}px)`);
  const isLandscape = useMediaQuery(`(min-aspect-ratio: 6/5) and (min-width: ${560 * scale}px)`);
  if (isRoomy) return 'wide';
  return isLandscape ? 'short' : 'tall';
}
