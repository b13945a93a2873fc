import { useState } from 'react';
import type { ReactElement } from 'react';
import { Button } from '../controls/Button';
import { useGame } from './definition';
import { lessonIndex, markTutorialSeen } from './tutorial';
import type { Lesson } from './tutorial';

const RING = 'outline: 3px solid var(--color-accent); outline-offset: 2px; animation: coached 1.2s infinite';

interface Props<Context> {
  readonly lessons: readonly Lesson<Context>[];
  readonly context: Context;
  /** What the last lesson's button says. The last lesson must be one that is read. */
  readonly finishLabel?: string;
  /** Called when the tutorial is finished or skipped. */
  readonly onEnd: () => void;
  /** Places the bubble. */
  readonly className?: string;
}

/** The tutorial's speech bubble. */
export function Coach<Context>(props: Props<Context>): ReactElement | null {
  const { lessons, context, finishLabel = 'Done', onEnd, className = '' } = props;
  const { rules } = useGame();
  const [read, setRead] = useState(0);
  const index = lessonIndex(lessons, context, read);
  const lesson = lessons[index];
  if (!lesson) return null;
  const isLast = index === lessons.length - 1;

  function end(): void {
    markTutorialSeen(rules.id);
    onEnd();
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
        <Button look="primary" className="px-3" onClick={isLast ? end : () => setRead(index + 1)}>
          {isLast ? finishLabel : 'Next'}
        </Button>
      )}
    </aside>
  );
}
