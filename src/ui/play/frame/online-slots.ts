import { createContext } from 'react';
import type { ComponentType } from 'react';

/** What an online room adds to the frame of its match. It comes by context, so local play loads none of it. */
export interface OnlineSlots {
  /** Sits in the top bar. */
  readonly Bar: ComponentType;
  /** Takes the place of Restart in the menu. */
  readonly Leave: ComponentType;
  /** Sits under the result on the end screen. */
  readonly HeadToHead: ComponentType;
  /** Takes the place of Play again. */
  readonly Rematch: ComponentType<{ className: string }>;
}

export const OnlineSlotsContext = createContext<OnlineSlots | null>(null);
