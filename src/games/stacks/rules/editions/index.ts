import { Editions } from '../../../../engine/core/editions';
import type { Edition } from './edition';
import { first } from './first';
import { second } from './second';

export const editions = new Editions([first, second]);

export function editionOf({ version }: { readonly version: number }): Edition {
  return editions.of(version);
}
