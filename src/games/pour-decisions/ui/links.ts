import type { Match } from '../../../engine/match/match';
import type { Challenge } from '../../../ui/play/definition';
import { paths } from '../../../ui/routes';
import type { PourDecisions } from '../rules/game';
import { poursOfRound } from '../rules/pours';
import { describeGoal } from '../rules/puzzle/goal';
import { proofOf } from '../rules/puzzle/proof';
import { puzzleOf } from '../rules/puzzle/puzzle';
import { isSolved } from '../rules/puzzle/solved';

const HOME = paths.home('pour-decisions');

export const pages = {
  codex: `${HOME}/codex`,
  sandbox: `${HOME}/sandbox`,
  puzzles: `${HOME}/puzzles`,
  puzzle: (number: number): string => `${HOME}/puzzles/${number}`,
};

/** A puzzle's link holds all of it, with a solution as proof. A draft has none until its maker has solved it. */
export function share(match: Match<PourDecisions>): Challenge | null | undefined {
  const table = match.snapshot().view;
  const { setup } = table;
  const puzzle = puzzleOf(setup);
  if (!puzzle) return undefined;
  const text = `A Pour Decisions puzzle. ${describeGoal(puzzle.goal)}:`;
  if (puzzle.number) return { text, path: pages.puzzle(puzzle.number) };
  const proof = setup.proof ?? (isSolved(table) ? proofOf(puzzle, poursOfRound(table)) : null);
  if (!proof) return null;
  const path = paths.newMatch('pour-decisions', [
    ['edition', String(match.info.rulesVersion)],
    ['proof', proof],
    ['puzzle', setup.puzzle ?? ''],
  ]);
  return { text, path };
}
