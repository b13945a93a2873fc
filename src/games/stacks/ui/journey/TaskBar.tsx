import { Check, Hammer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { groupDigits } from '../../../../engine/core/text';
import { progress } from '../../progress';
import { worldOf } from '../../rules/journey/level';
import type { JourneyLevel } from '../../rules/journey/level';
import { progressOf } from '../../rules/journey/tasks';
import type { View } from '../../rules/state';
import type { Scoreboard } from '../../scene/scoreboard';
import css from '../styles.module.css';
import { DIORAMA_PIECES, piecesBuiltBy } from './pieces';
import { TaskIcon } from './TaskIcon';
import { describeTask } from './words';

/** Where burst tiles fly to. Its ring fills towards the diorama's next piece. */
function DioramaCounter({ world }: { world: number }): ReactElement {
  const built = piecesBuiltBy(useStore(progress, ({ tiles }) => tiles[world] ?? 0));
  const share = built === DIORAMA_PIECES ? 1 : built % 1;
  return (
    <span
      role="img"
      aria-label={`Diorama: ${Math.floor(built)} of ${DIORAMA_PIECES} pieces`}
      className={`${css.counter} absolute top-0.5 right-2 grid size-9 place-items-center rounded-full`}
      style={{ '--share': share }}
    >
      <Hammer className="size-7 rounded-full bg-page p-1.5" />
    </span>
  );
}

interface Props {
  readonly level: JourneyLevel;
  readonly view: View;
  readonly scoreboard: Scoreboard;
}

/** How near each of a level's tasks is to being done. */
export function TaskBar({ level, view, scoreboard }: Props): ReactElement {
  const scores = useStore(scoreboard, (current) => current.scores);
  return (
    <div className="relative shrink-0 py-0.5 pr-12 pl-2 sm:pl-12 short:h-0 short:p-0">
      <ul
        aria-label="Tasks"
        className="flex justify-center gap-1.5 text-sm lg:text-lg short:absolute short:top-2 short:left-2 short:flex-col"
      >
        {level.tasks.map((task, index) => {
          const { done, needed } = progressOf(level, task, { ...view, scores });
          return (
            <li
              key={index}
              title={describeTask(task)}
              className={`${css.task} flex min-h-9 items-center gap-1 rounded-full pr-2.5 pl-1.5 font-extrabold whitespace-nowrap tabular-nums`}
              style={{ '--share': done / needed }}
            >
              <TaskIcon task={task} />
              <span className="sr-only">{describeTask(task)}: </span>
              {done === needed ? (
                <Check aria-label="done" strokeWidth={4} className={`${css.bounce} size-5`} />
              ) : (
                <span>
                  <span key={done} className={`${css.bounce} inline-block`}>
                    {groupDigits(done)}
                  </span>
                  <span className="text-[0.86em] font-semibold">/{groupDigits(needed)}</span>
                </span>
              )}
            </li>
          );
        })}
      </ul>
      <DioramaCounter world={worldOf(view.level)} />
    </div>
  );
}
