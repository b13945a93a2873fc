import type { BoardMove, Square } from '../rules/types';

/** What a tap or a drop on the board asks for. */
export type Intent =
  | { readonly kind: 'select'; readonly square: Square | null }
  | { readonly kind: 'move' | 'promote'; readonly move: BoardMove }
  | { readonly kind: 'refuse'; readonly reason: string };
