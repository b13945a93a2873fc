import { useEffect } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../controls/Button';
import { useGame } from './definition';
import { startMatch } from './match-actions';
import { endTutorial, lessonIndex, markTutorialSeen, reading, tutorials } from './tutorial';
import type { Lesson } from './tutorial';
import { useSession } from './use-play';

const RING = 'outline: 3px solid var(--color-accent); outline-offset: 2px; animation: coached 1.2s infinite';

interface Props<Context> {
  readonly lessons: readonly Lesson<Context>[];
  readonly context: Context;
  /** What the last lesson's button says. The last lesson must be one that is read. */
  readonly finishLabel?: string;
  /** Places the bubble. */
  readonly className?: string;
}

/** Whether the match on screen is a tutorial whose coach has not been finished or skipped. */
export function useIsCoached(): boolean {
  const { tutorial } = useGame();
  const { match, isPlaying } = useSession();
  const hasEnded = useStore(tutorials, ({ ended }) => ended.includes(match.info.id));
  return isPlaying && tutorial.teaches(match.info) && !hasEnded;
}

/** The tutorial's speech bubble. It shows nothing in any other match. */
export function Coach<Context>(props: Props<Context>): ReactElement | null {
  const { lessons, context, finishLabel = 'Done', className = '' } = props;
  const game = useGame();
  const match = useSession().match.info.id;
  const isCoached = useIsCoached();
  const read = useStore(reading, (latest) => (latest.match === match ? latest.read : 0));
  const index = lessonIndex(lessons, context, read);
  const lesson = lessons[index];
  const isLast = index === lessons.length - 1;
  const hasLearnt = isCoached && index >= lessons.length / 2;

  useEffect(() => {
    // Someone who leaves after most of it is not led through it again.
    if (hasLearnt) markTutorialSeen(game.rules.id);
  }, [hasLearnt, game]);
  if (!isCoached || !lesson) return null;

  function end(): void {
    const next = game.tutorial.next?.();
    endTutorial(game.rules.id, match, next !== undefined);
    if (next) startMatch(game, next, { replace: true });
  }

  return (
    <aside
      aria-label="Tutorial"
      className={`z-30 flex animate-rise flex-wrap items-center justify-end gap-x-2 rounded-2xl border-2 border-accent bg-surface py-2 pr-2 pl-4 shadow-xl ${className}`}
    >
      {lesson.target && <style>{`[data-coach="${CSS.escape(lesson.target)}"] { ${RING} }`}</style>}
      <p aria-live="polite" className="grow basis-28 py-0.5 leading-snug max-sm:text-sm short:text-sm">
        <span className="heading block">
          Step {index + 1} of {lessons.length}
        </span>
        {lesson.text}
      </p>
      {!isLast && (
        <Button look="quiet" aria-label="Skip the tutorial" className="px-2 text-sm" onClick={end}>
          Skip
        </Button>
      )}
      {!lesson.isDone && (
        <Button
          look="primary"
          className="px-3"
          data-meaning={index}
          onClick={isLast ? end : () => reading.update({ match, read: index + 1 })}
        >
          {isLast ? finishLabel : 'Next'}
        </Button>
      )}
    </aside>
  );
}
