import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { paletteFor } from '../art/palette';
import type { Palette } from '../art/palette';
import { preferences } from './preferences';

/** False inside a match of another mode, and on the Journey's map. */
export const IsClassicContext = createContext(true);

export function usePalette(): Palette {
  return paletteFor(
    useStore(preferences, (current) => current.palette),
    use(IsClassicContext),
  );
}
