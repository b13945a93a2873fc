import { Editions } from '../../../../engine/core/editions';
import type { Edition } from './edition';
import { first } from './first';

export const editions = new Editions([first]);

export function editionOf({ version }: { readonly version: number }): Edition {
  return editions.of(version);
}
