import { createContext, use } from 'react';
import type { Editions } from '../../engine/core/editions';

/** The rules version of the match on screen. Null on any other page. */
export const RulesVersionContext = createContext<number | null>(null);

/** The edition to show: that of the match on screen, or else the newest. */
export function useEditionOf<Edition extends { readonly version: number }>(
  editions: Editions<Edition>,
): Edition {
  return editions.of(use(RulesVersionContext) ?? editions.newest.version);
}
