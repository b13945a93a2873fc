import { clamp, range } from 'es-toolkit';
import { ChevronLeft, ChevronRight, Lock, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { useParams } from 'wouter';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import { Button, IconButton } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/play/definition';
import { PageBar } from '../../../../ui/play/home/PageBar';
import { resumeOrStart } from '../../../../ui/play/match-actions';
import { goTo } from '../../../../ui/routes';
import { WORLDS } from '../../art/worlds';
import { nextLevel, progress, starsIn } from '../../progress';
import { LEVELS_PER_WORLD, worldOf } from '../../rules/journey/level';
import { mapPath } from '../pages';
import css from '../styles.module.css';
import { useEdition } from '../use-edition';
import { IsClassicContext } from '../use-palette';
import { Diorama } from './Diorama';
import { NoveltyIcon } from './NoveltyIcon';
import { Stars, StarTerms } from './Stars';
import { TaskIcon } from './TaskIcon';
import { useWorld } from './use-world';
import { describeTask } from './words';

const COLUMNS = 5;
const ROWS = LEVELS_PER_WORLD / COLUMNS;

/** Where the path has a world's level, in percent. It winds from side to side. */
function spotOf(place: number): { x: number; y: number } {
  const row = Math.floor(place / COLUMNS);
  const column = row % 2 === 0 ? place % COLUMNS : COLUMNS - 1 - (place % COLUMNS);
  return { x: ((column + 0.5) / COLUMNS) * 100, y: ((row + 0.42) / ROWS) * 100 };
}

function pointsOf(count: number): string {
  return range(count)
    .map(spotOf)
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}

function isOpen(level: number, stars: Readonly<Record<string, number>>): boolean {
  return level === 1 || Boolean(stars[level] ?? stars[level - 1]);
}

function Path({
  first,
  chosen,
  onChoose,
}: {
  first: number;
  chosen: number;
  onChoose: (level: number) => void;
}): ReactElement {
  const { journey } = useEdition();
  const stars = useStore(progress, (current) => current.stars);
  const next = nextLevel(stars);
  return (
    <div role="group" aria-label="Levels" className="relative mt-2 min-h-54 short:mt-0 short:min-h-0">
      <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className={css.path}>
        <polyline points={pointsOf(LEVELS_PER_WORLD)} />
        <polyline data-walked points={pointsOf(clamp(next - first + 1, 0, LEVELS_PER_WORLD))} />
      </svg>
      {range(first, first + LEVELS_PER_WORLD).map((level, place) => {
        const { x, y } = spotOf(place);
        const { name, teaches } = itemAt(journey, level - 1);
        const earned = stars[level] ?? 0;
        const state = isOpen(level, stars) ? `${earned} of 3 stars` : 'locked';
        return (
          <button
            key={level}
            type="button"
            aria-label={`Level ${level}, ${name}, ${state}`}
            aria-pressed={level === chosen}
            aria-current={level === next ? 'step' : undefined}
            data-done={earned > 0}
            data-locked={!isOpen(level, stars)}
            className={css.stop}
            style={{ left: `${x}%`, top: `${y}%` }}
            onClick={() => onChoose(level)}
          >
            <span>{level}</span>
            {earned > 0 && <Stars count={earned} className={css.earned} />}
            {teaches && (
              <span aria-hidden className="absolute -top-1.5 -right-2 w-[45%]">
                <NoveltyIcon novelty={teaches} className="w-full" />
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

function LevelCard({ level }: { level: number }): ReactElement {
  const game = useGame();
  const { name, tasks, terms } = itemAt(useEdition().journey, level - 1);
  const canPlay = useStore(progress, ({ stars }) => isOpen(level, stars));
  return (
    <section
      aria-label="Chosen level"
      className="grid min-h-27 grid-cols-[1fr_auto] content-between gap-x-2 rounded-2xl bg-black/35 px-3 py-2 text-sm lg:min-h-40 lg:p-4 lg:text-base short:min-h-0 short:py-1"
    >
      <div>
        <h2 className="text-lg leading-tight font-extrabold lg:text-2xl short:text-base">
          {level}. {name}
        </h2>
        <ul className="flex flex-wrap gap-x-3">
          {tasks.map((task, index) => (
            <li key={index} className="flex items-center gap-1">
              <TaskIcon task={task} /> {describeTask(task)}
            </li>
          ))}
        </ul>
      </div>
      {canPlay ? (
        <Button
          data-focus-first
          look="primary"
          className="self-center px-3"
          onClick={() => resumeOrStart(game, { mode: 'journey', level })}
        >
          <Play /> Play
        </Button>
      ) : (
        <p className="grid w-22 justify-items-center self-center text-center leading-tight text-muted">
          <Lock className="size-5" /> Finish level {level - 1} first
        </p>
      )}
      <div className="col-span-full">
        <StarTerms terms={terms} />
      </div>
    </section>
  );
}

function WorldMap({ world }: { world: number }): ReactElement {
  const { stars, tiles } = useStore(progress);
  const first = world * LEVELS_PER_WORLD + 1;
  const [chosen, setChosen] = useState(clamp(nextLevel(stars), first, first + LEVELS_PER_WORLD - 1));
  const earned = starsIn(world, stars);
  const turnTo = (other: number): void =>
    goTo(mapPath((other + WORLDS.length) % WORLDS.length), { replace: true });
  return (
    <div className={`${css.table} safe-area flex h-dvh flex-col`} style={useWorld(world)}>
      <PageBar
        title={itemAt(WORLDS, world).name}
        detail={`World ${world + 1} of ${WORLDS.length} · ${earned} of ${LEVELS_PER_WORLD * 3} stars`}
      >
        <IconButton label="Previous world" onClick={() => turnTo(world - 1)}>
          <ChevronLeft />
        </IconButton>
        <IconButton label="Next world" onClick={() => turnTo(world + 1)}>
          <ChevronRight />
        </IconButton>
      </PageBar>
      <main className="mx-auto grid min-h-0 w-full max-w-7xl grow grid-rows-[minmax(0,1fr)_minmax(0,auto)_auto] gap-x-4 px-3 pb-3 landscape:grid-cols-[1fr_min(30rem,52%)] landscape:grid-rows-[minmax(0,1fr)_auto] short:pb-1">
        <div className="min-h-0 landscape:row-span-2">
          <Diorama key={world} world={world} tiles={tiles[world] ?? 0} stars={earned} canTurnByKeys />
        </div>
        <Path first={first} chosen={chosen} onChoose={setChosen} />
        <LevelCard level={chosen} />
      </main>
    </div>
  );
}

export function MapPage(): ReactElement {
  const named = Number(useParams().world) - 1;
  const world = WORLDS[named] ? named : worldOf(nextLevel());
  return (
    <IsClassicContext value={false}>
      <WorldMap key={world} world={world} />
    </IsClassicContext>
  );
}
