import { useStore } from 'zustand';
import { screenSize } from '../../../../ui/screen-size';

const ROOMY_REM = { width: 51, height: 36 };

/** Room is measured in rem, so that it follows the interface scale as a media query would not. */
function inRem(pixels: number): number {
  return pixels / parseFloat(getComputedStyle(document.documentElement).fontSize);
}

export function useIsAsTallAs(rem: number): boolean {
  return useStore(screenSize, () => inRem(innerHeight) >= rem);
}

/** Whether the column beside the board has room for everything at once. */
export function useIsRoomy(): boolean {
  const isWide = useStore(screenSize, () => innerWidth > innerHeight && inRem(innerWidth) >= ROOMY_REM.width);
  return useIsAsTallAs(ROOMY_REM.height) && isWide;
}
