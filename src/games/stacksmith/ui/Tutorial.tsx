import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import type { Device } from '../../../engine/input/controls';
import { Coach } from '../../../ui/game/Coach';
import { markTutorialSeen } from '../../../ui/game/tutorial';
import type { Lesson } from '../../../ui/game/tutorial';
import { LESSON_SHAFT } from '../rules/fight';
import type { GameEvent } from '../rules/game';
import { cellsOf } from '../rules/piece';
import type { Table } from '../rules/state';
import { soloActions } from './input/actions';
import type { PieceAction } from './input/actions';
import { controlName, useDevice } from './input/hints';
import { usePlay, useTable } from './play-context';

interface Progress {
  readonly pieces: number;
  readonly lines: number;
  readonly isOverShaft: boolean;
  /** 0 in the first fight, 1 at its relic, 2 at its bag changes, 3 on the map, and 4 beyond. */
  readonly stop: number;
}

interface Context extends Progress {
  readonly seen: ReadonlySet<GameEvent['type']>;
}

const LAST_STOP = 3;
/** The matches whose tutorial was closed. It outlives the screens between which a run moves. */
const dismissed = new Set<string>();

function stopOf({ phase, run }: Table): number {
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
      isDone: ({ seen }) => seen.has('turned'),
    },
    {
      text: `${isTouch ? 'Drag sideways' : `Use ${key('left')} and ${key('right')}`} to bring it over the deep gap on the right.`,
      isDone: ({ isOverShaft }) => isOverShaft,
    },
    {
      text: `${isTouch ? 'Flick down' : `Press ${key('hardDrop')}`} to drop it. Full rows clear.`,
      isDone: ({ pieces }) => pieces > 0,
    },
    {
      text: 'Each cleared block deals 1 damage and pays $1. Keep going!',
      target: 'health',
      isDone: ({ pieces, lines }) => pieces > 2 && lines > 0,
    },
    {
      text: 'Violet marks where the curse will land. Finish off the imp!',
      target: 'curse',
      isDone: ({ stop }) => stop > 0,
    },
    { text: 'A relic rewards one way of stacking. Pick a plan.', isDone: ({ stop }) => stop > 1 },
    {
      text: 'Your pieces come from this bag. Change its odds to suit your relic.',
      target: 'odds',
      isDone: ({ stop }) => stop > 2,
    },
    { text: 'Choose your road. Five more fights, then the boss. Forges turn money into power.' },
  ];
}

function Lessons({ className }: { className: string }): ReactElement | null {
  const { match, feed } = usePlay();
  const device = useDevice();
  const [seen, setSeen] = useState<Context['seen']>(new Set());
  const [isOpen, setOpen] = useState(!dismissed.has(match.info.id));
  const progress = useTable((table): Progress => {
    const {
      phase,
      stats: { pieces, lines },
    } = table;
    const isOverShaft = phase.kind === 'fight' && cellsOf(phase.piece).every(([x]) => x === LESSON_SHAFT);
    return { pieces, lines, isOverShaft, stop: stopOf(table) };
  });

  useEffect(() => {
    return feed.events.on(({ type }) =>
      setSeen((before) => (before.has(type) ? before : new Set(before).add(type))),
    );
  }, [feed]);

  useEffect(() => {
    if (progress.stop > 0) markTutorialSeen('stacksmith');
  }, [progress.stop]);

  function close(): void {
    dismissed.add(match.info.id);
    setOpen(false);
  }

  if (!isOpen || progress.stop > LAST_STOP) return null;
  return (
    <Coach lessons={lessonsFor(device)} context={{ ...progress, seen }} className={className} onEnd={close} />
  );
}

export function Tutorial({ className }: { className: string }): ReactElement | null {
  const { match } = usePlay();
  return match.info.setup.tutorial && match.seats.length > 0 ? <Lessons className={className} /> : null;
}
