import * as z from 'zod';
import { itemAt } from '../../engine/core/arrays';
import type { Seed } from '../../engine/core/contract';
import { hashOf } from '../../engine/core/hash';
import { storedValue } from '../../engine/storage/stored-value';
import type { Played } from '../../ui/play/definition';
import { hasLevels } from './rules/levels';
import { isEdited } from './rules/setup';
import type { Edits, Setup } from './rules/setup';
import type { Stacks } from './rules/state';

const SCORES_KEPT = 5;

const scoreSchema = z.object({ match: z.string(), score: z.int(), level: z.int() });

export type BestScore = z.infer<typeof scoreSchema>;

export const progress = storedValue(
  'stacks:progress',
  z.object({
    /** The best games of each table, the best first. */
    bests: z.record(z.string(), z.array(scoreSchema).transform(ranked)).default({}),
    /** In Classic with no edits. */
    highestLevel: z.int().min(1).default(1),
    puzzlesSolved: z.array(z.int()).default([]),
  }),
);

/** Each set of edited rules has a table of its own. */
export function classicTable(edits: Edits): string {
  const { cells, threshold, colours, targets } = edits;
  return isEdited(edits) ? `edited ${hashOf({ cells, threshold, colours, targets })}` : 'classic';
}

export function dailyTable(seed: Seed | null): string {
  return `daily ${seed}`;
}

export function tableOf(setup: Setup, seed: Seed | null): string {
  if (setup.mode === 'daily') return dailyTable(seed);
  return setup.mode === 'classic' ? classicTable(setup) : setup.mode;
}

/** A table that was merged with another device's is out of order, and may hold a match twice. */
function ranked(table: readonly BestScore[]): BestScore[] {
  return table
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .filter(({ match }, index, sorted) => sorted.findIndex((other) => other.match === match) === index)
    .slice(0, SCORES_KEPT);
}

/** Called after every move, so that a game left unfinished still counts. */
export function recordProgress({ match: { info }, view }: Played<Stacks>): void {
  const { id, seed } = info;
  const { setup, level } = view;
  if (setup.mode === 'puzzle' && view.ending === 'solved') {
    progress.update(({ puzzlesSolved }) => ({
      puzzlesSolved: [...new Set([...puzzlesSolved, setup.puzzle])],
    }));
  }
  if (!hasLevels(setup)) return;
  const table = tableOf(setup, seed);
  const entry = { match: id, score: itemAt(view.scores, 0), level };
  const countsAsReached = table === 'classic' && level > setup.startLevel;
  progress.update(({ bests, highestLevel }) => ({
    bests: {
      ...bests,
      [table]: ranked([...(bests[table] ?? []).filter(({ match }) => match !== id), entry]),
    },
    highestLevel: countsAsReached ? Math.max(highestLevel, level) : highestLevel,
  }));
}
