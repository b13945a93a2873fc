import { createStore } from 'zustand';

const SHORT_REM = 30;
const LARGE_REM = 64;

export interface ScreenSize {
  /** A phone on its side, or a larger screen that the interface scale leaves as little room. */
  readonly isShort: boolean;
  readonly isLarge: boolean;
  /** In rem, so that they follow the interface scale. */
  readonly width: number;
  readonly height: number;
}

export const screenSize = createStore<ScreenSize>(() => ({
  isShort: false,
  isLarge: false,
  width: 0,
  height: 0,
}));

/** Media queries ignore the interface scale, so styles read `data-short` and `data-large` on the root. */
function measure(): void {
  const root = document.documentElement;
  const rem = parseFloat(getComputedStyle(root).fontSize);
  const isShort = matchMedia(`(max-height: ${SHORT_REM * rem}px) and (orientation: landscape)`).matches;
  const isLarge = matchMedia(`(min-width: ${LARGE_REM * rem}px)`).matches;
  root.toggleAttribute('data-short', isShort);
  root.toggleAttribute('data-large', isLarge);
  screenSize.setState({ isShort, isLarge, width: innerWidth / rem, height: innerHeight / rem });
}

/** Applies the interface scale, and keeps the screen's size up to date until the returned function is called. */
export function scaleInterface(scale: number): () => void {
  document.documentElement.style.setProperty('--ui-scale', String(scale));
  measure();
  addEventListener('resize', measure);
  return () => removeEventListener('resize', measure);
}
