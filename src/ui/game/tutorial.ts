import { useStore } from 'zustand';
import { settings } from '../../engine/storage/settings';

/** One thing to learn. `Context` is whatever the game's screen knows: its view, its selection. */
export interface Lesson<Context> {
  readonly text: string;
  /** Rings the elements whose `data-coach` has this value. */
  readonly target?: string;
  /** Whether the player has done it. Without this, the lesson is read and has a Next button. */
  readonly isDone?: (context: Context) => boolean;
}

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
  settings.update(({ tutorialsSeen }) => ({ tutorialsSeen: [...new Set([...tutorialsSeen, game])] }));
}
