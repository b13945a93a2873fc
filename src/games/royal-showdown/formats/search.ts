import type { ListedGame } from './scan';
import { known } from './tags';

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

/** The games that have every word of the query in their tags, or in an opening's name for their ECO code. */
export function search(
  games: readonly SearchableGame[],
  query: string,
  namesByEco: ReadonlyMap<string, string> = new Map(),
): SearchableGame[] {
  const words = folded(query).match(/[^\s,]+/g) ?? [];
  const openings = new Map(Array.from(namesByEco, ([eco, names]) => [eco, folded(names)]));
  return games.filter(({ haystack, tags }) => {
    const opening = known(tags.Opening) ? undefined : openings.get(tags.ECO?.slice(0, 3).toUpperCase() ?? '');
    return words.every((word) => haystack.includes(word) || opening?.includes(word));
  });
}
