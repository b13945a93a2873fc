import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import type { Device } from '../../../engine/input/controls';
import { Coach, useIsCoached } from '../../../ui/play/Coach';
import type { Lesson } from '../../../ui/play/tutorial';
import { LESSON_QUEUE, LESSON_SHAFT } from '../rules/fight/fight';
import type { PublicState } from '../rules/state';
import { cellsOf } from '../rules/well/piece';
import { soloActions } from './input/actions';
import type { PieceAction } from './input/actions';
import { controlName, useDevice } from './input/hints';
import { useLivePlay, usePublicState } from './live-context';

interface Progress {
  /** Both are of this fight alone, as a lost lesson begins again. */
  readonly hasDropped: boolean;
  readonly hasCleared: boolean;
  readonly isOverShaft: boolean;
  /** 0 in the first fight, 1 at its relic, 2 at its bag changes, 3 on the map, and 4 beyond. */
  readonly stop: number;
}

interface Context extends Progress {
  readonly hasTurned: boolean;
  readonly locks: number;
}

const LAST_STOP = 3;

function stopOf({ phase, run }: PublicState): number {
  if (run.path.length > 1 || phase.kind === 'setback' || phase.kind === 'over') return LAST_STOP + 1;
  if (phase.kind === 'fight') return 0;
  if (phase.kind !== 'reward') return LAST_STOP;
  return phase.picks[0] === 'relic' ? 1 : 2;
}

function lessonsFor(device: Device): Lesson<Context>[] {
  const key = (action: PieceAction): string => controlName(soloActions, action, device);
  const isTouch = device === 'pointer';
  return [
    {
      text: isTouch
        ? 'Tap to turn the piece upright.'
        : `Press ${key('turnRight')} to turn the piece upright.`,
      isDone: ({ hasTurned }) => hasTurned,
    },
    {
      text: `${isTouch ? 'Drag sideways' : `Use ${key('left')} and ${key('right')}`} to bring it over the deep gap on the right.`,
      isDone: ({ isOverShaft }) => isOverShaft,
    },
    {
      text: `${isTouch ? 'Flick down' : `Press ${key('hardDrop')}`} to drop it. Full rows clear.`,
      isDone: ({ hasDropped }) => hasDropped,
    },
    {
      text: 'Each cleared block deals 1 damage and pays $1. Keep going!',
      target: 'health',
      isDone: ({ locks, hasCleared }) => locks > 2 && hasCleared,
    },
    {
      text: 'Violet marks where the curse will land. Finish off the imp!',
      target: 'curse',
      isDone: ({ stop }) => stop > 0,
    },
    { text: 'A relic rewards one way of stacking. Pick a plan.', isDone: ({ stop }) => stop > 1 },
    {
      text: 'Your pieces come from this bag. Change its odds to suit your plan.',
      target: 'odds',
      isDone: ({ stop }) => stop > 2,
    },
    { text: 'Choose your road. Six fights in all, then the boss. Forges turn money into power.' },
  ];
}

function Lessons({ className }: { className?: string }): ReactElement | null {
  const { performer } = useLivePlay();
  const device = useDevice();
  const [hasTurned, setTurned] = useState(false);
  const [locks, setLocks] = useState(0);
  const progress = usePublicState((table): Progress => {
    const fight = table.phase.kind === 'fight' ? table.phase : null;
    return {
      hasDropped: fight !== null && (fight.earned > 0 || fight.piece.shape !== LESSON_QUEUE[0]),
      hasCleared: fight !== null && fight.earned > 0,
      isOverShaft: fight !== null && cellsOf(fight.piece).every(([x]) => x === LESSON_SHAFT),
      stop: stopOf(table),
    };
  });

  useEffect(() => {
    return performer.events.on(({ type }) => {
      if (type === 'turned') setTurned(true);
      if (type === 'locked') setLocks((count) => count + 1);
    });
  }, [performer]);

  if (progress.stop > LAST_STOP) return null;
  return (
    <Coach lessons={lessonsFor(device)} context={{ ...progress, hasTurned, locks }} className={className} />
  );
}

export function Tutorial({ className }: { className?: string }): ReactElement | null {
  return useIsCoached() ? <Lessons className={className} /> : null;
}
