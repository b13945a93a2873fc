import type { ListedGame } from './scan';

export interface SearchableGame extends ListedGame {
  readonly haystack: string;
}

/** Without case or accents, so that "hubner" finds Hübner. */
function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

export function searchable(game: ListedGame): SearchableGame {
  return { ...game, haystack: folded(Object.values(game.tags).join('\n')) };
}

/** The games that have every word of the query somewhere in their tags. */
export function search(games: readonly SearchableGame[], query: string): SearchableGame[] {
  const words = folded(query).match(/[^\s,]+/g) ?? [];
  return games.filter(({ haystack }) => words.every((word) => haystack.includes(word)));
}
