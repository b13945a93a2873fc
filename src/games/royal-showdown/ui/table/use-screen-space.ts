import { useStore } from 'zustand';
import { screenSize } from '../../../../ui/screen-size';

const ROOMY_REM = { width: 51, height: 36 };

export function useIsAsTallAs(rem: number): boolean {
  return useStore(screenSize, ({ height }) => height >= rem);
}

/** Whether the column beside the board has room for everything at once. */
export function useIsRoomy(): boolean {
  const isWide = useStore(screenSize, ({ width, height }) => width > height && width >= ROOMY_REM.width);
  return useIsAsTallAs(ROOMY_REM.height) && isWide;
}
