import { union } from 'es-toolkit';
import * as z from 'zod';
import { useStore } from 'zustand';
import { settings } from '../../engine/storage/settings';
import { storedValue } from '../../engine/storage/stored-value';

const MATCHES_REMEMBERED = 50;

/** One thing to learn. `Context` is whatever the game's screen knows: its view, its selection. */
export interface Lesson<Context> {
  readonly text: string;
  /** Highlights the elements whose `data-coach` has this value. */
  readonly target?: string;
  /** Whether the player has done it. Without this, the lesson is read and has a Next button. */
  readonly isDone?: (context: Context) => boolean;
}

const ids = z.array(z.string()).default([]);

export const tutorials = storedValue(
  'tutorials:progress',
  z.object({
    /** The matches that go on as real games, after their coach was finished or skipped. */
    ended: ids,
    /** The finished or skipped matches that were nothing but a lesson, and so are not offered to continue. */
    discarded: ids,
  }),
);

/** How many lessons of the latest tutorial have been read. */
export const reading = storedValue(
  'tutorial-reading',
  z.object({ match: z.string().default(''), read: z.int().default(0) }),
);

/**
 * The lesson to show: the one after the last that is done, and after those that were read.
 * It follows from the game, so a reload or an undo lands on the right lesson.
 */
export function lessonIndex<Context>(
  lessons: readonly Lesson<Context>[],
  context: Context,
  read: number,
): number {
  let index = lessons.findLastIndex(({ isDone }) => isDone?.(context)) + 1;
  while (index < read && !lessons[index]?.isDone) index++;
  return index;
}

export function useTutorialSeen(game: string): boolean {
  return useStore(settings, ({ tutorialsSeen }) => tutorialsSeen.includes(game));
}

export function markTutorialSeen(game: string): void {
  settings.update(({ tutorialsSeen }) => ({ tutorialsSeen: union(tutorialsSeen, [game]) }));
}

export function endTutorial(game: string, match: string, isDiscarded: boolean): void {
  const withMatch = (list: string[]): string[] => union(list, [match]).slice(-MATCHES_REMEMBERED);
  markTutorialSeen(game);
  tutorials.update(({ ended, discarded }) =>
    isDiscarded ? { discarded: withMatch(discarded) } : { ended: withMatch(ended) },
  );
}
