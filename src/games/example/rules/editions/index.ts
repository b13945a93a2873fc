import { derive, Editions } from '../../../../engine/core/editions';

export interface Edition {
  readonly version: number;
  readonly tuning: { readonly target: number };
}

const second: Edition = { version: 2, tuning: { target: 50 } };

/** An earlier edition lists only what differs from the next one. */
const first = derive(second, { tuning: { target: 100 } });

export const editions = new Editions([first, second]);

export function editionOf({ version }: { readonly version: number }): Edition {
  return editions.of(version);
}
