import { union } from 'es-toolkit';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { Redirect, useParams } from 'wouter';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import { goTo } from '../../../../ui/routes';
import type { Lesson } from '../../learn/exercise';
import { CHAPTERS, LESSONS } from '../../learn/lessons';
import { progress } from '../../progress';
import { useAnalyst } from '../analyst';
import { places } from '../places';
import { ProgressCard } from '../training/ProgressCard';
import { BoardPage } from '../training/TrainingLayout';
import { ExerciseBoard } from './ExerciseBoard';

function ChapterProgress({ lesson }: { lesson: Lesson }): ReactElement | null {
  const done = useStore(progress, ({ lessons }) => lessons);
  const chapter = CHAPTERS.find(({ lessons }) => lessons.includes(lesson));
  if (!chapter) return null;
  const stars = chapter.lessons.map(({ id }) => done.includes(id));
  const count = stars.filter(Boolean).length;
  const isComplete = count === stars.length;
  const label = `${chapter.name}: ${isComplete ? 'complete!' : `${count} of ${stars.length}`}`;
  return <ProgressCard {...{ label, stars }} isMilestone={isComplete} />;
}

function LessonBoard({ lesson }: { lesson: Lesson }): ReactElement {
  const { id, name, moral, exercises } = lesson;
  const analyst = useAnalyst();
  const [place, setPlace] = useState(0);
  const isLast = place === exercises.length - 1;
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];

  function markDone(): void {
    if (isLast) progress.update(({ lessons }) => ({ lessons: union(lessons, [id]) }));
  }
  function goOn(): void {
    if (isLast) goTo(following ? places.lesson(following.id) : places.learn, { replace: true });
    else setPlace(place + 1);
  }
  return (
    <BoardPage
      title={name}
      detail={exercises.length > 1 ? `Step ${place + 1} of ${exercises.length}` : undefined}
      back={places.learn}
    >
      <ExerciseBoard
        key={place}
        exercise={itemAt(exercises, place)}
        analyst={analyst}
        praise={isLast ? { headline: 'Lesson done!', text: moral } : { headline: 'Well done' }}
        reward={isLast && <ChapterProgress lesson={lesson} />}
        nextLabel={isLast && following ? 'Next lesson' : 'Next'}
        onDone={markDone}
        onNext={goOn}
      />
    </BoardPage>
  );
}

export function LessonPage(): ReactElement {
  const { id } = useParams();
  const lesson = LESSONS.find((other) => other.id === id);
  return lesson ? <LessonBoard key={id} lesson={lesson} /> : <Redirect replace to={places.learn} />;
}
