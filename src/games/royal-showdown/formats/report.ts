import type { Score } from '../rules/endings';
import { plainText } from './plain-text';
import { finalFen, NO_GAME, readGame } from './read-game';
import { scanGames } from './scan';
import type { Tags } from './tags';
import { playedPlies } from './tree';

export interface GameReport {
  readonly tags: Tags;
  readonly plies: number;
  readonly fen: string;
  readonly result: Score;
}

/** `errors` names the games that were left out, and the variations that were cut short. */
export type Report =
  { readonly games: GameReport[]; readonly errors?: string[] } | { readonly error: string };

/** Checks every game in a text. One that is bad costs only itself. */
export function reportOn(text: string): Report {
  const games: GameReport[] = [];
  const errors: string[] = [];
  for (const listed of scanGames(plainText(text))) {
    const { tree, problems, isWhole } = readGame(listed);
    for (const problem of problems) errors.push(problem);
    if (!tree || !isWhole) continue;
    games.push({
      tags: tree.tags,
      plies: playedPlies(tree).length,
      fen: finalFen(tree),
      result: tree.result,
    });
  }
  if (games.length > 0) return errors.length > 0 ? { games, errors } : { games };
  const more = errors.length > 1 ? ` No game could be read: there are ${errors.length} faults in all.` : '';
  return { error: (errors[0] ?? NO_GAME) + more };
}
