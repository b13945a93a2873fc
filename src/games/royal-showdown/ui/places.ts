import { paths } from '../../../ui/routes';
import { rules } from '../rules/rules';
import type { Colour } from '../rules/types';

const home = paths.home(rules.id);

/** The game's own pages. */
export const places = {
  home,
  library: `${home}/library`,
  file: (id: string): string => `${home}/library/${id}`,
  game: (id: string, number: number): string => `${home}/library/${id}/${number}`,
  analysis: `${home}/game?${new URLSearchParams({ pgn: '[Event "Analysis board"] *' })}`,
  /** A whole game carried in its link. */
  linked: (pgn: string): string => `${home}/game?${new URLSearchParams({ pgn })}`,
  /** The review of a game. `side` is the reader's own, and `from` is where Back leads. */
  review: (fields: { pgn: string; side?: Colour; from: string }): string =>
    `${home}/review?${new URLSearchParams(fields)}`,
};
