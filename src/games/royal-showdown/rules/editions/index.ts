import { Editions } from '../../../../engine/core/editions';
import type { Edition } from './edition';
import { first } from './first';

export const editions = new Editions([first]);

/** A game of the first edition stores no version. */
export function editionOf({ version = 1 }: { readonly version?: number }): Edition {
  return editions.of(version);
}
