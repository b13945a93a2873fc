import { Map as MapIcon, Play, SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { dailySeed } from '../../../../engine/career/contest';
import { itemAt } from '../../../../engine/core/arrays';
import { groupDigits } from '../../../../engine/core/text';
import { Button, LinkButton } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/play/definition';
import { PlayButtons, useFrontPage } from '../../../../ui/play/home/front-page';
import { HomeBar } from '../../../../ui/play/home/HomeBar';
import { startMatch } from '../../../../ui/play/match-actions';
import { goTo, paths } from '../../../../ui/routes';
import { useToday } from '../../../../ui/use-today';
import { CoverScene } from '../../art/Cover';
import type { Spot } from '../../art/Pile';
import { challengeTable, dailyTable, nextLevel, progress } from '../../progress';
import { EDIT_PATH, mapPath, PUZZLES_PATH } from '../pages';
import { Vignette } from '../StackIcon';
import css from '../styles.module.css';
import { useEdition } from '../use-edition';
import { HotseatDialog, OptionsDialog } from './StartDialogs';

function trio(left: string, middle: string, right: string): Spot[] {
  return [
    [-1, 1, left],
    [0, 0, middle],
    [1, 1, right],
  ];
}

interface CardProps {
  readonly name: string;
  readonly about: string;
  readonly spots: readonly Spot[];
  readonly onClick: () => void;
}

function ModeCard({ name, about, spots, onClick }: CardProps): ReactElement {
  return (
    <Button
      className="justify-start gap-1.5 rounded-2xl bg-surface px-2 py-2 text-left lg:gap-3 lg:px-3 short:py-1"
      onClick={onClick}
    >
      <Vignette spots={spots} className="h-auto w-[40px] sm:w-14 lg:w-16 short:w-12" />
      <span>
        <span className="block lg:text-lg">{name}</span>
        <span className="block text-xs font-semibold text-muted lg:text-sm">{about}</span>
      </span>
    </Button>
  );
}

export function Home(): ReactElement {
  const edition = useEdition();
  const game = useGame();
  const { id } = game.rules;
  const page = useFrontPage();
  const { save } = page;
  const today = useToday();
  const { bests, puzzlesSolved, stars } = useStore(progress);
  const [dialog, setDialog] = useState<'options' | 'hotseat' | null>(null);
  const bestOf = (table: string): string | undefined => {
    const best = bests[table]?.[0];
    return best && groupDigits(best.score);
  };
  const level = nextLevel(stars);
  const [classicBest, shortBest, challengeBest, dailyBest] = [
    'classic',
    'short',
    challengeTable(edition),
    dailyTable(dailySeed(today)),
  ].map(bestOf);

  return (
    <div className={`${css.table} safe-area flex min-h-dvh flex-col`}>
      <HomeBar />
      <main className="mx-auto grid w-full max-w-6xl grow content-center items-center gap-x-10 px-4 pb-4 md:grid-cols-[1fr_minmax(0,1.1fr)] short:grid-cols-[1fr_minmax(0,2.4fr)] short:gap-x-4 short:pb-2">
        <h1 className="sr-only">Stacks</h1>
        <svg
          aria-hidden
          viewBox="0 20 400 470"
          className={`mx-auto max-w-full md:h-[min(78dvh,44rem)] short:h-[70dvh] ${save ? 'h-[max(7rem,100dvh-31rem)]' : 'h-[max(7rem,100dvh-27rem)]'}`}
        >
          <CoverScene />
        </svg>
        <div className="mx-auto flex w-full max-w-lg flex-col gap-2 lg:gap-3 short:max-w-none">
          <div className="flex flex-wrap gap-2 lg:gap-y-3">
            <PlayButtons
              page={page}
              icon={<Play />}
              label="Play the Journey"
              detail={`Level ${level} · ${itemAt(edition.journey, level - 1).name}`}
              className="min-h-14 flex-1 text-lg whitespace-nowrap lg:min-h-16 lg:text-xl short:min-h-11 short:py-0"
              continueClassName="min-h-14 w-full text-lg short:min-h-11 short:py-0"
            />
            <LinkButton to={mapPath()} className="flex-col gap-0 px-4 text-xs short:py-1">
              <MapIcon /> Map
            </LinkButton>
          </div>
          <div className="grid grid-cols-[repeat(auto-fit,minmax(max(9.75rem,40%),1fr))] gap-2 lg:gap-3">
            <ModeCard
              name="Classic"
              about={classicBest ? `Best ${classicBest}` : 'Level after level'}
              spots={trio('000', '1111', '00')}
              onClick={() => startMatch(game, { setup: {} })}
            />
            <ModeCard
              name="Short game"
              about={shortBest ? `Best ${shortBest}` : `${edition.short.stacks} stacks`}
              spots={trio('c', 'x44', '33')}
              onClick={() => startMatch(game, { setup: { short: true } })}
            />
            <ModeCard
              name="Challenge"
              about={challengeBest ? `Best ${challengeBest}` : 'With power-ups'}
              spots={trio('#', '3311*', '2w')}
              onClick={() => startMatch(game, { setup: { mode: 'challenge' } })}
            />
            <ModeCard
              name="Daily"
              about={dailyBest ? `Today’s best ${dailyBest}` : 'One deal for all'}
              spots={trio('2', '002222', '22')}
              onClick={() => goTo(paths.daily(id))}
            />
            <ModeCard
              name="Puzzles"
              about={`${puzzlesSolved.length} of ${edition.puzzles.length} solved`}
              spots={trio('1444', '', '334')}
              onClick={() => goTo(PUZZLES_PATH)}
            />
            <ModeCard
              name="Two players"
              about="A friend or a bot"
              spots={trio('00000', '3', '11111')}
              onClick={() => setDialog('hotseat')}
            />
            <ModeCard
              name="Edit mode"
              about="Your own rules"
              spots={trio('3', '012345', '1')}
              onClick={() => goTo(EDIT_PATH)}
            />
            <Button
              className="gap-2 rounded-2xl bg-surface px-2 text-sm lg:text-lg"
              onClick={() => setDialog('options')}
            >
              <SlidersHorizontal /> Level or seed
            </Button>
          </div>
        </div>
      </main>
      {dialog === 'options' && <OptionsDialog onClose={() => setDialog(null)} />}
      {dialog === 'hotseat' && <HotseatDialog onClose={() => setDialog(null)} />}
    </div>
  );
}
