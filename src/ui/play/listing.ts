import type { ComponentType } from 'react';
import type { Career } from '../../engine/career/career';
import type { GameFiles } from '../../engine/career/profile-file';
import type { GameDefinition } from './definition';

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
  readonly hasDaily: boolean;
  readonly loadCareer: () => Promise<Career>;
  /** For a game that stores more than saves and stored values. */
  readonly loadFiles?: () => Promise<GameFiles>;
  readonly loadDefinition: () => Promise<GameDefinition>;
}
