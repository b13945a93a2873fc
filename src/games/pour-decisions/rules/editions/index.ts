import { Editions } from '../../../../engine/core/editions';
import type { Edition } from './edition';
import { first } from './first';
import { second } from './second';

export const editions = new Editions([first, second]);

/** A table of the first edition stores no version. */
export function editionOf({ version = 1 }: { readonly version?: number }): Edition {
  return editions.of(version);
}
