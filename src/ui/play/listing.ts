import { type ComponentType, createContext, use } from 'react';
import type { Career } from '../../engine/career/career';
import type { GameFiles } from '../../engine/career/profile-file';
import type { GameDefinition } from './definition';

/** What the launcher knows of a game before it is loaded. Keep what it imports small. */
export interface Listing {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  /** All that a newcomer needs to be told of its short challenge, in one line. */
  readonly goal: string;
  readonly players: string;
  readonly length: string;
  /** The colour of the box's edge. */
  readonly spine: string;
  /** An SVG of 400 × 500, with the title lettered in. Parts with the class `cover-drift` move on hover. */
  readonly Cover: ComponentType;
  readonly hasDaily: boolean;
  /** For a game with a short challenge: starts its `par-worker.ts`. */
  readonly createParWorker?: () => Worker;
  readonly loadCareer: () => Promise<Career>;
  /** For a game that stores more than saves and stored values. */
  readonly loadFiles?: () => Promise<GameFiles>;
  readonly loadDefinition: () => Promise<GameDefinition>;
}

/** Every game on the shelf, in order. */
export const CatalogContext = createContext<readonly Listing[]>([]);

export const ListingContext = createContext<Listing | null>(null);

/** The listing of the game that is open. */
export function useListing(): Listing {
  const listing = use(ListingContext);
  if (!listing) throw new Error('This part belongs inside a GameShell');
  return listing;
}
