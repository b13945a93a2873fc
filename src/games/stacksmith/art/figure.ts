import type { Layer } from './layers';

/**
 * A cursecaster or a smith, in a box that runs from -100 to 100 across and 0 to 200 down.
 * All but `props` is the right half, and is mirrored. Paths that meet the middle are left open there.
 */
export interface Figure {
  readonly aura: string;
  /** Behind the body. They rise as a curse is wound up. */
  readonly limbs: readonly Layer[];
  readonly body: readonly Layer[];
  readonly eyes: readonly Layer[];
  readonly props?: readonly Layer[];
}
