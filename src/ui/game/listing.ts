import type { ComponentType } from 'react';

/** What the launcher knows of a game before it is loaded. Keep what it imports small. */
export interface Listing {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly players: string;
  readonly length: string;
  /** The colour of the box's edge. */
  readonly spine: string;
  /** An SVG of 400 × 500, with the title lettered in. Parts with the class `cover-drift` move on hover. */
  readonly Cover: ComponentType;
  readonly load: () => Promise<{ default: ComponentType }>;
}
